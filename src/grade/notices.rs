//! What grading finds that an organiser should know.

use foldhash::{HashMap, HashSet};
use itertools::Itertools;

use super::attempts::Fate;
use super::card::Card;
use super::clock::Moment;
use super::grader::Grader;
use super::matching::{bare, is_scientific};
use super::plausible::{self, ran_out};
use super::ranking::id_order;
use super::tally::Tally;
use super::{Received, Verdict, Withheld, Working, double_entry, near_twins};
use crate::base::notice::{Facts, Notice};
use crate::contest::{Action, Content, ContestantId, IgnoredColumn, RowId, Ruling, RulingId};
use crate::round::{Target, TieBreak};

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
    /// How many contestants have only late answers, and whether anyone has another.
    only_late: usize,
    anyone_in_time: bool,
    /// Whether someone has times of day, and no start to set them against.
    lacks_clock: bool,
    used_rulings: HashSet<RulingId>,
}

impl Findings {
    pub fn new(grader: &Grader) -> Findings {
        let timing = &grader.round.settings.timing;
        let anyone_has_start = grader.contest.contestants.iter().any(|who| who.start.is_some());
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
        card.received.iter().for_each(|it| self.tally.count(it.fate));
        self.used_rulings.extend(card.attempts.iter().filter_map(|attempt| attempt.accepted_by()));
        if card.disqualified_by.is_some() {
            return;
        }
        for working in card.workings.iter().filter(|working| !working.is_settled()) {
            if working.verdict != Verdict::Right || working.attempts > 1 {
                self.look_at_puzzle(grader, card, working);
            }
            self.lacks_clock |= matches!(working.time, Moment::At(_));
            if self.expects_starts {
                let lacks_start = |it: &&Received| ran_out(card, it);
                self.late_without_starts +=
                    card.received_for(working.puzzle).iter().filter(lacks_start).count();
            }
        }
        self.anyone_in_time |= !card.attempts.is_empty();
        self.only_late += usize::from(
            card.attempts.is_empty()
                && card.workings.iter().any(|it| it.verdict == Verdict::Late && !it.is_settled()),
        );
        let doubts = [plausible::early_start(grader, card), plausible::early_finish(grader, card)];
        for facts in doubts.into_iter().flatten() {
            self.notices.push(at_row(facts, grader, grader.first_row(card.contestant)));
        }
        if grader.round.settings.scoring.double_entry {
            self.notices.extend(double_entry::notices(grader, card));
        }
        if card.finished == Some(Err(Withheld::NoTime)) {
            let facts = Facts::NoFinish(grader.contest.id(card.contestant).into());
            self.notices.push(at_row(facts, grader, grader.first_row(card.contestant)));
        }
        self.lacks_clock |= matches!(card.clock.finish, Some(Moment::At(_)));
        if self.anyone_has_start && card.start.is_none() {
            let contestant = grader.contest.id(card.contestant).to_owned();
            let facts = Facts::NoStart { contestant, has_opens: card.clock.start.is_some() };
            self.notices.push(at_row(facts, grader, grader.first_row(card.contestant)));
        }
    }

    /// Notices a counted answer that is not plainly right or wrong, and a mark that replaced another.
    fn look_at_puzzle(&mut self, grader: &Grader, card: &Card, working: &Working) {
        let contents = || {
            card.received_for(working.puzzle)
                .iter()
                .map(|it| (it.fate, grader.contest.content(card.submission(it))))
        };
        let is_number =
            |it| matches!(it, (Fate::Counted, Content::Answer(text)) if is_scientific(text));
        let mut notice = |facts: fn(String, String) -> Facts| {
            let facts = facts(
                grader.contest.id(card.contestant).into(),
                grader.round.puzzles[working.puzzle].id.clone(),
            );
            self.notices.push(at_row(facts, grader, card.counted_row(working.puzzle)));
        };
        match working.verdict {
            Verdict::Damaged => notice(Facts::Damaged),
            Verdict::Undecided => notice(Facts::Undecided),
            Verdict::Wrong if contents().any(is_number) => notice(Facts::WrongNumber),
            _ => {}
        }
        let marks = || contents().filter(|(_, it)| it.answer().is_none()).count();
        if working.attempts > 1 && marks() > 1 && !grader.round.settings.scoring.double_entry {
            notice(Facts::MarksDiffer);
        }
    }

    pub fn add(&mut self, other: Findings) {
        self.tally += other.tally;
        self.notices.extend(other.notices);
        self.late_without_starts += other.late_without_starts;
        self.only_late += other.only_late;
        self.anyone_in_time |= other.anyone_in_time;
        self.lacks_clock |= other.lacks_clock;
        self.used_rulings.extend(other.used_rulings);
    }

    /// Every notice of the round, reading's included.
    pub fn into_notices(
        mut self,
        grader: &Grader,
        listed: &[ContestantId],
        twins: &[(ContestantId, ContestantId)],
    ) -> Vec<Notice> {
        let contest = &grader.contest;
        let id = |who| contest.id(who).to_owned();
        let mut all = contest.notices.clone();
        all.extend(grader.unplaced().map(|row| row.notice.clone()));
        all.extend(ignored_keys(grader));
        all.extend(self.about_clocks(grader).map(|facts| facts.at(None)));
        all.append(&mut self.notices);
        for &(a, b) in twins {
            all.push(at_row(
                Facts::NearTwin(id(a), id(b)),
                grader,
                grader.first_row(a).max(grader.first_row(b)),
            ));
        }
        let is_blank =
            !listed.is_empty() && contest.submissions.is_empty() && contest.unplaced.is_empty();
        if is_blank && contest.rulings.is_empty() && grader.round.settings.scoring.marks {
            all.push(Facts::NoMarks.at(None));
        }
        all.extend(about_roster(grader, listed));
        for (id, ruling) in contest.rulings.iter().enumerate() {
            if let Action::Accept(Target { part: None, .. }, answer) = &ruling.action
                && !self.used_rulings.contains(&id)
            {
                all.push(Facts::UnusedRuling(answer.clone()).at(ruling.origin.clone()));
            }
        }
        all.extend(plausible::above_worth(grader));
        all
    }

    fn about_clocks(&self, grader: &Grader) -> Option<Facts> {
        let settings = &grader.round.settings;
        let timing = &settings.timing;
        if self.late_without_starts > 0 {
            return Some(Facts::NoStarts(self.late_without_starts));
        }
        let is_extended =
            |it: &Ruling| matches!((it.contestant, &it.action), (None, Action::Extend(_)));
        if self.only_late > 1
            && !self.anyone_in_time
            && !grader.contest.rulings.iter().any(is_extended)
        {
            return Some(Facts::EveryoneLate);
        }
        if self.lacks_clock && timing.seconds.is_some() && !self.anyone_has_start {
            return Some(Facts::NoClock);
        }
        let wants_times = timing.seconds.is_some()
            || timing.closes.is_some()
            || settings.scoring.tie_break.contains(&TieBreak::LastCorrect);
        let has_answers = grader.contest.contents().iter().any(|(_, it)| it.answer().is_some());
        (wants_times && has_answers && !grader.has_times).then_some(Facts::NoTimes)
    }
}

/// Who is listed and not on the roster. For a closed one, also who is on it and sent nothing.
fn about_roster(grader: &Grader, listed: &[ContestantId]) -> Vec<Notice> {
    let (contest, is_closed) = (&grader.contest, grader.round.settings.scoring.closed_roster);
    if !contest.roster.is_given {
        return Vec::from_iter((is_closed && !listed.is_empty()).then(|| Facts::NoRoster.at(None)));
    }
    let stranger = |&who: &ContestantId| {
        let facts = Facts::NotOnRoster { contestant: contest.id(who).into(), is_closed };
        at_row(facts, grader, grader.first_row(who))
    };
    let strangers = listed.iter().filter(|&&who| contest.entrant(who).is_none()).map(stranger);
    let merges = &grader.rulings.merges;
    let sent_nothing = |&who: &ContestantId| {
        merges.names(merges.owner(who)).all(|name| grader.sent_by(name).is_empty())
    };
    let entrants =
        contest.everyone().take_while(|&who| is_closed && contest.entrant(who).is_some());
    let absent = entrants.filter(sent_nothing).map(|who| contest.id(who).to_owned()).collect_vec();
    strangers.chain((!absent.is_empty()).then(|| Facts::NoRow(absent).at(None))).collect()
}

/// A notice for each ignored column that holds a key, as one with a mistyped header would.
fn ignored_keys(grader: &Grader) -> Vec<Notice> {
    let standing = || {
        let matchers = grader.matchers.iter().zip(&grader.round.puzzles).enumerate();
        matchers.filter(|&(index, _)| grader.rulings.void(index).is_none()).map(|(_, pair)| pair)
    };
    let mut roles = HashMap::default();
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
        let symbols = bare(text);
        let two_keys = || {
            (1..symbols.len().min(200)).filter_map(|at| symbols.split_at_checked(at)).find_map(
                |(first, second)| {
                    roles.get(first).filter(|_| {
                        roles.contains_key(second) && symbols.len() >= 2 * SHORTEST_TELLING_PART
                    })
                },
            )
        };
        roles.get(&symbols).or_else(two_keys).or_else(|| is_scientific(text).then(damaged)?)
    };
    let notice = |IgnoredColumn { header, texts }: &IgnoredColumn| {
        let (role, origin) =
            texts.iter().find_map(|(text, origin)| Some((role_of(text)?, origin)))?;
        Some(Facts::IgnoredKey(header.clone(), role.clone()).at(origin.clone()))
    };
    grader.contest.ignored.iter().filter_map(notice).collect()
}

fn at_row(facts: Facts, grader: &Grader, row: Option<RowId>) -> Notice {
    facts.at(row.map(|row| grader.contest.origin(row)))
}

/// The pairs who may be one person. Two who are both on the roster are known to be two.
pub(super) fn twins(grader: &Grader) -> Vec<(ContestantId, ContestantId)> {
    let contest = &grader.contest;
    let is_rostered = |who| contest.entrant(who).is_some();
    let people = (contest.everyone())
        .filter(|&who| {
            grader.is_listed(who) || is_rostered(who) && grader.rulings.merges.owner(who) == who
        })
        .filter(|&who| !grader.actions_about(who).contains(&Action::Disqualify))
        .collect_vec();
    if people.iter().all(|&who| is_rostered(who)) {
        return Vec::new();
    }
    let order = |a, b| id_order(contest.id(a), contest.id(b));
    let named = people.iter().map(|&who| (contest.id(who), grader.name(who))).collect_vec();
    (near_twins(&named).into_iter().map(|(a, b)| (people[a], people[b])))
        .filter(|&(a, b)| !(is_rostered(a) && is_rostered(b)))
        .map(|(a, b)| if order(a, b).is_le() { (a, b) } else { (b, a) })
        .sorted_by(|x, y| order(x.0, y.0).then_with(|| order(x.1, y.1)))
        .collect()
}
