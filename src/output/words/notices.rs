//! Notices for a terminal and for JSON, and why a table is provisional.

use itertools::Itertools;
use serde::Serialize;

use super::duration;
use crate::base::encoding::EncodingDoubt;
use crate::base::notice::{Facts, Notice, Pending, RowLoss};
use crate::base::origin::Origin;
use crate::base::text::{clipped, counted, long_list, quoted};
use crate::output::json::object;

/// `file:line: message`.
pub(crate) fn line(notice: &Notice) -> String {
    let place = notice.origin.as_ref().map(|origin| format!("{origin}: "));
    place.unwrap_or_default() + &message(notice)
}

pub(crate) fn json(notice: &Notice) -> impl Serialize + use<> {
    object! {
        code: notice.code(),
        file: notice.origin.as_ref().and_then(Origin::file).map(str::to_owned),
        line: notice.origin.as_ref().and_then(Origin::line),
        message: message(notice),
        provisional: notice.is_provisional(),
    }
}

pub(crate) fn message(notice: &Notice) -> String {
    let cause = cause(&notice.facts);
    match &notice.loss {
        None => cause,
        Some(RowLoss::Nothing) => format!("{cause}; it holds no answer"),
        Some(RowLoss::Answers(count, who)) => {
            let whose = who.as_ref().map(|who| format!(" of {}", quoted(who))).unwrap_or_default();
            format!("{cause} ({}{whose} not placed)", counted(*count, "answer"))
        }
        Some(RowLoss::Start(None)) => format!("{cause}, so its start is not placed"),
        Some(RowLoss::Start(Some(who))) => format!("{who}'s start: {cause}"),
        Some(RowLoss::Finish(who)) => format!("{who}'s finish: {cause}"),
    }
}

fn cause(facts: &Facts) -> String {
    use Facts::*;
    const NUMBER: &str = "was turned into a number or a date by a spreadsheet";
    let answer = |who, puzzle| format!("the answer of \"{who}\" to puzzle {puzzle}");
    match facts {
        Encoding(doubt) => format!("{doubt}; {}", EncodingDoubt::HINT),
        IgnoredColumns(columns) => {
            let name = |(at, header): &(usize, String)| {
                if header.is_empty() {
                    format!("column {} (no header)", at + 1)
                } else {
                    quoted(header)
                }
            };
            format!("columns that were not read: {}", long_list(columns.iter().map(name)))
        }
        IgnoredKey(header, role) => format!(
            "the ignored column \"{header}\" holds the key of puzzle {role}: read it with \
             --column {role}=\"{header}\", or leave it out with --column ignore=\"{header}\""
        ),
        NoColumn { labels, .. } => format!(
            "no column holds puzzle {}: check the headers, or name one with --column",
            long_list(labels)
        ),
        StrayQuote(last) => format!(
            "quotes (\") make one cell of everything up to line {last}, though those lines look \
             like rows"
        ),
        MalformedRow(why) | UnreadableTime(why) => why.clone(),
        NoContestant { is_anonymous: true } => "this row is anonymous".into(),
        NoContestant { .. } => "this row names no contestant".into(),
        UnknownPuzzle { text, .. } if text.is_empty() => "this row names no puzzle".into(),
        UnknownPuzzle { text, hint } => format!("unknown puzzle {}: {hint}", quoted(text)),
        UnreadableMark { text, label, why } => {
            format!("cannot use the mark {} for {label}: {why}", quoted(text))
        }
        UndatedTime(text, header) => format!(
            "the time {} has no date; for times on each contestant's own clock, use \
             --column elapsed=\"{header}\"",
            quoted(text)
        ),
        ElapsedTooLong { text, .. } => format!(
            "the elapsed time {} is far past the round's `minutes`, so it is late; a spreadsheet \
             takes 45:30 for hours, so write 0:45:30",
            quoted(text),
        ),
        FarOffTime(text) => format!(
            "the time {} is a year or more from the round, which makes answers late; a wrong \
             clock or a form with no date stamps writes such times",
            quoted(text)
        ),
        TimeWithoutDate(text) => format!(
            "{} is read as time on their own clock, and could be a time of day; write one of \
             those with its date",
            quoted(text)
        ),
        StartsAreAnswers(_) => "the starts file is also a submissions file, so each \
                                contestant's first row is their start"
            .into(),
        OddMarks("1") => "no mark is above 1, and a 1 is paid as one point; under [scoring], \
                          add `right_marks = [\"1\"]` if it means right, or else \
                          `right_marks = []`"
            .into(),
        OddMarks(mark) => format!(
            "no mark is right, and {mark} means wrong; under [scoring], add \
             `right_marks = [\"{mark}\"]` if it is a tick, or else `wrong_marks = [\"{mark}\"]`"
        ),
        EarlyStart { contestant, .. } => format!(
            "the start of {} is before `opens`, as when someone tries the form out; their time \
             runs from it unless a `start` ruling gives another",
            quoted(contestant)
        ),
        EarlyFinish { contestant, seconds, is_stated } => {
            let side = if *seconds < 0 { "before" } else { "after" };
            let (who, when) = (quoted(contestant), duration(seconds.abs()));
            let what = match is_stated {
                true => format!("the finish of {who} is"),
                false => format!("the bonus of {who} is paid as for a finish"),
            };
            format!("{what} {when} {side} their start; a `finish` ruling corrects or confirms it")
        }
        NoMarks => {
            "every row is empty; check that this is the sheet that the markers filled in".into()
        }
        EveryoneLate => "every answer is late: check `opens`, `closes` and `zone` against the \
                         times that `gridmark inspect` shows"
            .into(),
        AboveWorth { puzzle, points, worth } => {
            format!("this ruling gives {points} points, and puzzle {puzzle} is worth {worth}")
        }
        HiddenSheet(name, true) => {
            format!("the hidden sheet {} was read, as no other has a table", quoted(name))
        }
        HiddenSheet(name, false) => format!(
            "the hidden sheet {} has the columns too, and was not read; to read it, put # and \
             its name after the file's",
            quoted(name)
        ),
        HeaderRow => "this row continues the header, and is left out".into(),
        SummaryRow(label) => format!(
            "{} is taken for a row of totals or keys, and is left out; if it is a contestant, \
             put them on the roster",
            quoted(label)
        ),
        MaybeSummary(label) => format!(
            "{} is ranked, and may be a row of totals; `ignore` the row if it is, and otherwise \
             `place` it or put them on the roster",
            quoted(label)
        ),
        ErrorCell(text, header) => {
            format!("the cell under {} has no value: it holds {}", quoted(header), clipped(text))
        }
        UnreadTimes(header) => format!(
            "this row replaces an answer that is later by the column \"{header}\": read that with \
             --column time=\"{header}\", or leave it out with --column ignore=\"{header}\""
        ),
        StartWithoutDate { contestant, has_opens } => format!(
            "the start of {} has no date, so it {}; for a time of day, write it as in \
             2026-01-16 10:00:00",
            quoted(contestant),
            if *has_opens { "is taken as a time after `opens`" } else { "cannot be used" },
        ),
        Damaged(who, id) => format!("{} {NUMBER}; the digits left are the key's", answer(who, id)),
        Undecided(who, id) => format!("{} could not be decided", answer(who, id)),
        WrongNumber(who, id) => {
            format!("{} {NUMBER}, and is wrong: its digits do not show the key", answer(who, id))
        }
        MarksDiffer(who, id) => format!(
            "\"{who}\" has different marks for puzzle {id}, and this one counts; if they are two \
             people, give them different names"
        ),
        NoStart { contestant, has_opens } => format!(
            "\"{contestant}\" has no start although others have one, so their time {}",
            if *has_opens { "runs from the opening" } else { "has no beginning" },
        ),
        NoStarts(late) => format!(
            "nobody has a start, so everyone's minutes run from the opening, which makes {} late",
            counted(*late, "answer")
        ),
        NoClock => "`minutes` has nothing to run from, so it makes no answer late and gives no \
                    bonus: set `opens` under [timing], or give each contestant's start"
            .into(),
        NoTimes => {
            "the answers have no `time` or `elapsed`, so none is late and times part no tie".into()
        }
        NearTwin(a, b) => format!(
            "\"{a}\" and \"{b}\" may be one person; they stay apart unless a `merge` ruling joins \
             them"
        ),
        NotOnRoster { contestant, is_closed: false } => {
            format!("\"{contestant}\" is not on the roster, and is ranked all the same")
        }
        NotOnRoster { contestant, .. } => format!(
            "{} is not on the roster, which is closed; if the id is mistyped, `merge` it into the \
             right one",
            quoted(contestant)
        ),
        NoRoster => "the manifest has `closed_roster`, and no roster was given".into(),
        NoRow(ids) => format!(
            "on the roster, with no answer or mark: {}",
            ids.iter().map(|id| quoted(id)).join(", ")
        ),
        NoBirthDates(names) => format!(
            "the roster has no column headed `born`, so nobody is in {} by age",
            long_list(names)
        ),
        NoFinish(who) => format!(
            "{} solved every puzzle and takes no place, since their time from the start is unknown",
            quoted(who)
        ),
        EnteredOnce { contestant, what } => {
            format!("entered only once for {}: {}", quoted(contestant), long_list(what))
        }
        EntriesDiffer { contestant, what, entries } => format!(
            "the entries for {what} of {} differ: {}",
            quoted(contestant),
            long_list(entries.iter().map(|(text, origin)| format!("{text} at {origin}")))
        ),
        UnusedRuling(text) => format!(
            "accepting \"{text}\" changes nothing: no answer that was sent in time needs it"
        ),
        NoRank(who, round) => format!(
            "in round {round}, \"{who}\" has no rank and a total of 0, so is taken as disqualified"
        ),

        SeriesTwin { people, has_roster } => {
            let [a, b] = people.each_ref().map(|(id, name, round)| match name {
                Some(name) => format!("\"{id}\" ({name}) in round {round}"),
                None => format!("\"{id}\" in round {round}"),
            });
            let remedy = match has_roster {
                true => "spell them alike, or put both on the roster if they are two people",
                false => "if so, spell them alike; until then they are scored apart",
            };
            format!("{a} and {b} may be one person: {remedy}")
        }
        NotOnSeriesRoster(who) => format!("\"{who}\" is not on the series' roster"),
        NotPlayed(ids) => format!("rounds that are not played yet: {}", long_list(ids)),
        PlayoffNotPlayed(id) => format!("the play-off `{id}` has no final results yet"),
        PlayoffTie(id, tied) => format!(
            "the tie of {} decides who plays in the play-off `{id}`, or in which stage; they are \
             seeded by id until its `ahead = [...]` lists them, best first",
            long_list(tied.iter().map(|id| quoted(id)))
        ),
        FewSeeds { playoff, seeds, seats } => format!(
            "the play-off `{playoff}` has {}, and only {seeds} can take one",
            counted(*seats, "seat")
        ),
    }
}

/// Each reason why a table is provisional, and its remedy. They hold none of the users' text.
pub(crate) fn provisional_reasons(notices: &[Notice]) -> Vec<String> {
    // Several cells of one row may each have a notice, and count as one row.
    let is_same_row = |a: &&Notice, b: &&Notice| {
        a.origin == b.origin && [a, b].map(|it| it.pending()) == [Some(Pending::NotPlaced); 2]
    };
    let pending = notices.iter().dedup_by(is_same_row).filter_map(Notice::pending);
    let sentence = |(count, pending)| {
        let (noun, rest) = match pending {
            Pending::Damaged => (
                "answer",
                "damaged by a spreadsheet. Grade the form's own export, or give a ruling",
            ),
            Pending::Undecided => {
                ("answer", "undecided. Give an `accept`, `points` or `wrong` ruling")
            }
            Pending::NotPlaced => ("row", "not placed. Give a `place` or `ignore` ruling"),
            Pending::UnreadableMark => (
                "mark",
                "not read. Correct the cell, or give a `right`, `wrong` or `points` ruling",
            ),
            Pending::NoMarks => return "No mark has been entered.".into(),
            Pending::NotRead => (
                "line",
                "with a start, finish or other detail in doubt. Give a `start`, `finish`, `place` \
                 or `ignore` ruling",
            ),
            Pending::MaybeSummary => {
                ("row", "that may be of totals. Give a `place` or `ignore` ruling")
            }
            Pending::UnlikelyTime => {
                ("row", "with an unlikely time. Give a `place` or `ignore` ruling")
            }
            Pending::UnlikelyClock => {
                ("clock", "with an unlikely start or finish. Give a `start` or `finish` ruling")
            }
            Pending::UnreadTimes => {
                ("ignored column", "holding times in another order. Say what it is with --column")
            }
            Pending::NoColumn => {
                return "A puzzle has no column of marks. Name one with --column.".into();
            }
            Pending::OddMarks => {
                return "The marks may mean something else. Say what with `right_marks`.".into();
            }
            Pending::EveryoneLate => {
                return "Every answer is late. Correct [timing], or `extend` everyone's time, by 0 \
                        seconds if it is right.".into();
            }
            Pending::IgnoredKey => {
                ("ignored column", "holding a key. Say what it is with --column")
            }
            Pending::NoStart => {
                ("contestant", "with no start. Give a `start` ruling, or add it to the roster")
            }
            Pending::NotPlayed => return "Some rounds are not played yet.".into(),
            Pending::PlayoffNotPlayed => return "The play-off is still to be decided.".into(),
            Pending::PlayoffTie => {
                return "A tie for a seat in the play-off is not settled.".into();
            }
            Pending::NoRoster => return "The roster is closed, and missing. Give it.".into(),
            Pending::NotOnRoster => {
                ("contestant", "not on the roster. Add them to it, or give a `merge` ruling")
            }
            Pending::EntriesDiffer => {
                ("disagreement", "between markers. Check the paper, and give a ruling")
            }
            Pending::EnteredOnce => {
                ("paper", "not wholly entered twice. Add the second marker's entries")
            }
            Pending::NoStarts => {
                return format!(
                    "Some answers are late only because nobody has a start. {GIVE_STARTS}"
                );
            }
        };
        format!("{} {rest}.", counted(count, noun))
    };
    pending.sorted_unstable().dedup_with_count().map(sentence).collect()
}

pub(crate) const GIVE_STARTS: &str = "Give the starts with --starts or in the roster.";
