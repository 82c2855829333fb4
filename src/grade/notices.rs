//! What grading finds that an organiser should know, and why a table is provisional.

use hashbrown::{HashMap, HashSet};

use super::attempts::Fate;
use super::card::{Card, Marked};
use super::clock::{Lateness, Moment};
use super::matching::{bare, is_scientific};
use super::tally::Tally;
use super::{Grader, RulingId, Verdict, id_order, near_twins};
use crate::base::text::{counted, fold};
use crate::intake::{Action, IgnoredColumn, Notice, Sent, Submissions};
use crate::round::TieBreak;

/// A shorter part of a key turns up in other columns by chance.
const SHORTEST_TELLING_PART: usize = 4;

/// What the contestants' cards show.
#[derive(Clone, Default)]
pub(super) struct Findings {
    pub tally: Tally,
    anyone_has_start: bool,
    /// Whether the round is open for longer than `minutes`, so that starts are surely missing.
    expects_starts: bool,
    notices: Vec<Notice>,
    late_without_starts: usize,
    /// Whether someone has times of day, and no start to set them against.
    lacks_clock: bool,
    used_rulings: HashSet<RulingId>,
}

impl Findings {
    pub fn new(grader: &Grader) -> Findings {
        let timing = &grader.round.settings.timing;
        let anyone_has_start = grader.submissions.contestants.iter().any(|who| who.start.is_some());
        let open_for =
            timing.opens.zip(timing.closes).map(|(opens, closes)| (closes - opens).num_seconds());
        let is_long = open_for.zip(timing.seconds).is_some_and(|(open, allowed)| open > allowed);
        Findings {
            anyone_has_start,
            expects_starts: is_long && !anyone_has_start,
            ..Findings::default()
        }
    }

    pub fn look_at(&mut self, grader: &Grader, card: &Card) {
        card.entries.iter().for_each(|entry| self.tally.count(entry.fate));
        self.used_rulings.extend(card.attempts.iter().filter_map(|attempt| attempt.accepted_by));
        if card.disqualified_by.is_some() {
            return;
        }
        for marked in card.marked.iter().filter(|marked| !marked.is_settled()) {
            self.notices.extend(doubt(grader, card, marked));
            if marked.attempts > 1 && !grader.submissions.marks.is_empty() {
                self.notices.extend(differing_marks(grader, card, marked));
            }
            self.lacks_clock |= matches!(marked.time, Moment::At(_));
            if self.expects_starts {
                let lacks_start = |entry: &&super::Entry| {
                    matches!(entry.fate, Fate::Late(Lateness::AfterMinutes(_)))
                        && matches!(entry.row.time(), Some(crate::intake::Time::At(_)))
                };
                self.late_without_starts +=
                    card.entries_for(marked.puzzle).iter().filter(lacks_start).count();
            }
        }
        self.lacks_clock |= matches!(card.clock.finish, Some(Moment::At(_)));
        if self.anyone_has_start && !card.has_own_start {
            let clock = match card.clock.start {
                Some(_) => "their time runs from the opening",
                None => "their time has no beginning",
            };
            let message = format!(
                "\"{}\" has no start although others have one, so {clock}",
                grader.id(card.contestant)
            );
            let notice = Notice::new("no-start", message).provisional();
            self.notices.push(at_form(notice, grader, grader.first_form(card.contestant)));
        }
    }

    pub fn add(&mut self, other: Findings) {
        self.tally.add(&other.tally);
        self.notices.extend(other.notices);
        self.late_without_starts += other.late_without_starts;
        self.lacks_clock |= other.lacks_clock;
        self.used_rulings.extend(other.used_rulings);
    }

    /// Every notice of the round, reading's included.
    pub fn into_notices(
        mut self,
        grader: &Grader,
        listed: &[u32],
        twins: &[(u32, u32)],
    ) -> Vec<Notice> {
        let submissions = grader.submissions;
        let mut all = submissions.notices.clone();
        all.extend(submissions.unplaced.iter().map(|row| row.notice.clone().provisional()));
        all.extend(ignored_keys(grader));
        all.extend(self.about_clocks(grader));
        all.append(&mut self.notices);
        all.extend(twins.iter().map(|&(first, second)| {
            let (a, b) = (grader.id(first), grader.id(second));
            let message = format!("\"{a}\" and \"{b}\" may be one person; they stay apart unless a `merge` ruling joins them");
            at_form(Notice::new("near-twin", message), grader, grader.first_form(first).max(grader.first_form(second)))
        }));
        if submissions.roster.file.is_some() {
            all.extend(listed.iter().filter(|&&who| submissions.entrant(who).is_none()).map(
                |&who| {
                    let message = format!(
                        "\"{}\" is not on the roster, and is ranked all the same",
                        grader.id(who)
                    );
                    at_form(Notice::new("not-on-roster", message), grader, grader.first_form(who))
                },
            ));
        }
        for (id, ruling) in (0..).zip(&submissions.rulings) {
            if let Action::Accept { part: None, answer, .. } = &ruling.action
                && !self.used_rulings.contains(&id)
            {
                let message = format!(
                    "accepting \"{answer}\" changes nothing: no answer that was sent in time needs it"
                );
                all.push(Notice::new("unused-ruling", message).at(&ruling.file, ruling.line));
            }
        }
        all
    }

    fn about_clocks(&self, grader: &Grader) -> Option<Notice> {
        let settings = &grader.round.settings;
        let timing = &settings.timing;
        if self.late_without_starts > 0 {
            let message = format!(
                "nobody has a start, so everyone's minutes run from the opening, which makes {} late",
                counted(self.late_without_starts, "answer")
            );
            return Some(Notice::new("no-starts", message).provisional());
        }
        if self.lacks_clock && timing.seconds.is_some() && !self.anyone_has_start {
            let message = "`minutes` has nothing to run from, so it makes no answer late and gives no bonus: \
                           set `opens` under [timing], or give each contestant's start";
            return Some(Notice::new("no-clock", message));
        }
        let wants_times = timing.seconds.is_some()
            || timing.closes.is_some()
            || settings.scoring.tie_break.contains(&TieBreak::LastCorrect);
        let has_answers = grader.submissions.answers.len() > 0;
        let message =
            "the answers have no `time` or `elapsed`, so none is late and times part no tie";
        (wants_times && has_answers && !grader.has_times).then(|| Notice::new("no-times", message))
    }
}

/// The notice for a counted answer that is not plainly right or wrong.
fn doubt(grader: &Grader, card: &Card, marked: &Marked) -> Option<Notice> {
    let (code, what) = match marked.verdict {
        Verdict::Damaged => {
            ("damaged", "was turned into a number by a spreadsheet; the digits left are the key's")
        }
        Verdict::Undecided => ("undecided", "could not be decided"),
        Verdict::Wrong => {
            let is_number = |entry: &super::Entry| match (entry.fate, entry.row.sent()) {
                (Fate::Counted, Sent::Answer(text)) => {
                    is_scientific(grader.submissions.answers.get(text))
                }
                _ => false,
            };
            card.entries_for(marked.puzzle).iter().any(is_number).then_some(())?;
            (
                "wrong-number",
                "was turned into a number by a spreadsheet, and is wrong: its digits do not show the key",
            )
        }
        _ => return None,
    };
    let (who, id) = (grader.id(card.contestant), &grader.round.puzzles[marked.puzzle].id);
    let notice = Notice::new(code, format!("the answer of \"{who}\" to puzzle {id} {what}"));
    let notice = if marked.verdict == Verdict::Wrong { notice } else { notice.provisional() };
    Some(at_form(notice, grader, card.counted_form(marked.puzzle)))
}

/// A second, different mark is a correction, or else a namesake's.
fn differing_marks(grader: &Grader, card: &Card, marked: &Marked) -> Option<Notice> {
    let is_mark = |entry: &&super::Entry| matches!(entry.row.sent(), Sent::Mark(_));
    card.entries_for(marked.puzzle).iter().filter(is_mark).nth(1)?;
    let (who, id) = (grader.id(card.contestant), &grader.round.puzzles[marked.puzzle].id);
    let message = format!(
        "\"{who}\" has different marks for puzzle {id}, and this one counts; if they are two people, give them different names"
    );
    Some(at_form(Notice::new("marks-differ", message), grader, card.counted_form(marked.puzzle)))
}

fn at_form(notice: Notice, grader: &Grader, form: Option<u32>) -> Notice {
    match form.map(|form| grader.submissions.place(form)) {
        Some((file, line)) => notice.at(file, line),
        None => notice,
    }
}

/// A notice for each ignored column that holds a key, as one with a mistyped header would.
fn ignored_keys(grader: &Grader) -> Vec<Notice> {
    if grader.submissions.ignored.is_empty() {
        return Vec::new();
    }
    let standing = || {
        let matchers = grader.answers.matchers.iter().zip(&grader.round.puzzles).enumerate();
        matchers.filter(|&(index, _)| grader.decisions.void(index).is_none()).map(|(_, pair)| pair)
    };
    let mut roles = HashMap::new();
    for (matcher, puzzle) in standing() {
        roles.entry(bare(matcher.key.text())).or_insert_with(|| puzzle.id.clone());
        for (piece, label) in matcher.key.pieces().zip('A'..='Z') {
            if piece.chars().count() >= SHORTEST_TELLING_PART {
                roles.entry(bare(piece)).or_insert_with(|| format!("{}{label}", puzzle.id));
            }
        }
    }
    roles.remove("");
    let role_of = |text: &str| {
        let damaged = || {
            standing()
                .find(|(matcher, _)| matcher.is_damaged_key(text))
                .map(|(_, puzzle)| &puzzle.id)
        };
        roles.get(&bare(text)).or_else(|| is_scientific(text).then(damaged)?)
    };
    let notice = |IgnoredColumn { file, header, texts }: &IgnoredColumn| {
        let (role, line) = texts.iter().find_map(|(text, line)| Some((role_of(text)?, *line)))?;
        let message = format!(
            "the ignored column \"{header}\" holds the key of puzzle {role}: \
             read it with --column {role}=\"{header}\", or leave it out with --column ignore=\"{header}\""
        );
        Some(Notice::new("ignored-key", message).at(file, line).provisional())
    };
    grader.submissions.ignored.iter().filter_map(notice).collect()
}

/// The pairs who may be one person. Two who are both on the roster are known to be two.
pub(super) fn twins(grader: &Grader) -> Vec<(u32, u32)> {
    let is_rostered = |who: u32| grader.submissions.entrant(who).is_some();
    let is_disqualified = |who| {
        let mut rulings = grader.decisions.about(who).iter();
        rulings.any(|&id| matches!(grader.ruling(id).action, Action::Disqualify { .. }))
    };
    let people: Vec<u32> = (0..grader.submissions.contestants.len() as u32)
        .filter(|&who| {
            grader.is_listed(who) || is_rostered(who) && grader.decisions.owner(who) == who
        })
        .filter(|&who| !is_disqualified(who))
        .collect();
    if people.iter().all(|&who| is_rostered(who)) {
        return Vec::new();
    }
    let ids: Vec<&str> = people.iter().map(|&who| grader.id(who)).collect();
    let mut pairs = near_twins(&ids);
    if people.iter().any(|&who| grader.name(who).is_some()) {
        let name = |(at, &who): (usize, &u32)| (fold(grader.name(who).unwrap_or(ids[at])), at);
        let mut names: Vec<_> = people.iter().enumerate().map(name).collect();
        names.sort_unstable();
        pairs.extend(
            names.windows(2).filter(|two| two[0].0 == two[1].0).map(|two| (two[0].1, two[1].1)),
        );
    }
    let in_order =
        |(a, b): (usize, usize)| if id_order(ids[a], ids[b]).is_le() { (a, b) } else { (b, a) };
    let mut pairs: Vec<_> = pairs.into_iter().map(in_order).collect();
    pairs.sort_unstable_by(|x, y| {
        id_order(ids[x.0], ids[y.0]).then_with(|| id_order(ids[x.1], ids[y.1]))
    });
    pairs.dedup();
    let pairs = pairs.into_iter().map(|(a, b)| (people[a], people[b]));
    pairs.filter(|&(a, b)| !(is_rostered(a) && is_rostered(b))).collect()
}

/// Each kind of provisional notice in a sentence, with what would make the table final.
pub(super) fn reasons(notices: &[Notice], submissions: &Submissions) -> Vec<String> {
    let count = |code| notices.iter().filter(|notice| notice.code == code).count();
    let mut rows: Vec<u32> = submissions.unplaced.iter().map(|row| row.form).collect();
    rows.sort_unstable();
    rows.dedup();
    let known = [
        (
            count("damaged"),
            "answer",
            "damaged by a spreadsheet. Grade the form's own export, or give a ruling",
        ),
        (count("undecided"), "answer", "undecided. Give an `accept`, `points` or `wrong` ruling"),
        (rows.len(), "row", "not placed. Grade a corrected copy of the file"),
        (
            submissions.notices.iter().filter(|notice| notice.provisional).count(),
            "line",
            "with a start, finish or other detail that could not be read. Grade a corrected copy",
        ),
        (count("ignored-key"), "ignored column", "holding a key. Say what it is with --column"),
        (count("no-start"), "contestant", "with no start. Add it to the roster or the starts file"),
    ];
    let sentence = |(count, noun, rest)| format!("{} {rest}.", counted(count, noun));
    let mut reasons: Vec<_> =
        known.into_iter().filter(|reason| reason.0 > 0).map(sentence).collect();
    if count("no-starts") > 0 {
        let reason = "Some answers are late only because nobody has a start. Give the starts with --starts or in the roster.";
        reasons.push(reason.into());
    }
    reasons
}
