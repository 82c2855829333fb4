//! The words that stand in dates and times, in lower case and without dots.

use std::sync::LazyLock;

use foldhash::HashMap;

/// Each month's names, or the starts of them.
const MONTHS: [&str; 12] = [
    "jan jän ene gen янв січ sty led tammi oca ian sij ιαν",
    "feb fév fev фев лют lut úno helmi şub velj φεβ",
    "mar mär mrz mrt már мар бер bře ožu maalis μαρ μάρ",
    "apr avr abr ápr апр кві kwi dub huhti nis tra απρ",
    "may mai mag mei maj máj май мая тра kvě svi touko μαΐ μαϊ μάι",
    "jun juin giu jún июн чер cze červn červen kesä haz iun ιουν ιούν",
    "jul juil lug júl июл лип lip červenc červenec čvc heinä tem iul ιουλ ιούλ",
    "aug aoû aou ago авг сер sie srp kol elo ağu agu αυγ αύγ",
    "sep set szep сен вер wrz zář ruj syys eyl σεπ",
    "oct okt ott out окт жов paź říj loka eki οκτ",
    "nov ноя лис lis stu marras kas noi νοε νοέ",
    "dec déc dez dic des дек гру gru pro joulu ara δεκ",
];
const MORNING: &str = "am a 午前 上午 凌晨 早上 오전 vorm πμ öö ص дп dop dp de ap fm pg sa";
const AFTERNOON: &str = "pm p 午後 下午 晚上 中午 오후 nachm μμ ös م пп odp du ip em ptg ch";
/// Words that join a date and a time, and mean nothing.
const FILLERS: &str = "t at um uhr à a às as alle ore las la om kl klo godz o v в о г р ч de del of \
    st nd rd th er h min m s 年 月 日 時 时 点 分 秒 년 월 일 시 분 초 น";

/// A zone's abbreviation as the table spells it, and the offsets in minutes that it may mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::intake) struct ZoneName {
    pub name: &'static str,
    pub offsets: &'static [i32],
}

/// Abbreviations of zones, with each offset in minutes that they are commonly used for.
const ZONES: &[(&str, &[i32])] = &[
    ("z utc gmt ut wet wez", &[0]),
    ("cet mez met west wesz bst wat seč", &[60]),
    ("cest mesz mest eet oez sast cat selč", &[120]),
    ("eest oesz msk мск trt eat idt", &[180]),
    ("pkt", &[300]),
    ("npt", &[345]),
    ("ict wib", &[420]),
    ("hkt sgt myt pht awst wita", &[480]),
    ("jst kst wit", &[540]),
    ("acst", &[570]),
    ("aest", &[600]),
    ("acdt", &[630]),
    ("aedt", &[660]),
    ("nzst", &[720]),
    ("nzdt", &[780]),
    ("ndt", &[-150]),
    ("brt art adt clst uyt", &[-180]),
    ("nst", &[-210]),
    ("edt clt vet", &[-240]),
    ("est cdt cot pet", &[-300]),
    ("mdt", &[-360]),
    ("mst pdt", &[-420]),
    ("pst akdt", &[-480]),
    ("akst", &[-540]),
    ("hst", &[-600]),
    ("ist", &[330, 60, 120]),
    ("cst", &[-360, 480, -300]),
    ("ast", &[-240, 180]),
    ("gst", &[240, -120]),
    ("amt", &[-240, 240]),
    ("sst", &[-660, 480]),
];

/// All that a word may mean. Its place in the text decides which it does.
#[derive(Clone, Copy, Default)]
struct Meanings {
    month: Option<u32>,
    is_afternoon: Option<bool>,
    is_filler: bool,
    zone: Option<ZoneName>,
}

static WORDS: LazyLock<HashMap<&str, Meanings>> = LazyLock::new(|| {
    let mut known = HashMap::<_, Meanings>::default();
    let mut each = |words: &'static str, set: &dyn Fn(&mut Meanings, &'static str)| {
        words.split_whitespace().for_each(|word| set(known.entry(word).or_default(), word));
    };
    for (month, names) in (1..).zip(MONTHS) {
        each(names, &|meanings, _| meanings.month = Some(month));
    }
    for &(names, offsets) in ZONES {
        each(names, &|meanings, name| meanings.zone = Some(ZoneName { name, offsets }));
    }
    each(MORNING, &|meanings, _| meanings.is_afternoon = Some(false));
    each(AFTERNOON, &|meanings, _| meanings.is_afternoon = Some(true));
    each(FILLERS, &|meanings, _| meanings.is_filler = true);
    known
});

/// The month, from 1, whose name starts most like `word`.
pub(super) fn month(word: &str) -> Option<u32> {
    (3..=word.len().min(16)).rev().find_map(|length| WORDS.get(word.get(..length)?)?.month)
}

/// Whether a month's name in Polish or Czech is that of the month before in Croatian.
pub(super) fn is_twin_month(word: &str) -> bool {
    ["lip", "srp", "lis"].iter().any(|start| word.starts_with(start))
}

/// `Some(true)` for a word that means PM, and `Some(false)` for AM.
pub(super) fn is_afternoon(word: &str) -> Option<bool> {
    WORDS.get(word)?.is_afternoon
}

pub(super) fn is_filler(word: &str) -> bool {
    WORDS.get(word).is_some_and(|meanings| meanings.is_filler)
}

pub(super) fn zone(word: &str) -> Option<&'static ZoneName> {
    WORDS.get(word)?.zone.as_ref()
}
