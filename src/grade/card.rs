//! One contestant's score, with all its working. Tables and explanations both read this.

use super::attempts::{Attempt, Attempts, Entry, Fate};
use super::bonus::{Earned, Withheld, bonus};
use super::clock::{Clock, Moment};
use super::decisions::RulingId;
use super::merit::Merit;
use super::{Grader, Trial, Verdict};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::points::{Points, PointsFault};
use crate::intake::{Action, Contestant, Time};
use crate::round::{TieBreak, Worth};

/// A contestant's score. One card is filled again and again, so that grading allocates little.
#[derive(Debug, Default)]
pub(crate) struct Card {
    pub contestant: u32,
    pub clock: Clock,
    pub has_own_start: bool,
    /// By puzzle, then in time order.
    pub entries: Vec<Entry>,
    /// Those that were in time, by puzzle, then in time order.
    pub attempts: Vec<Attempt>,
    /// The puzzles that have a row or a ruling, in manifest order.
    pub marked: Vec<Marked>,
    /// `None` in a round with no bonus.
    pub bonus: Option<Result<Earned, Withheld>>,
    pub points: Points,
    pub adjustment: Points,
    pub disqualified_by: Option<RulingId>,
    pub merit: Merit,
}

/// How one puzzle was scored.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Marked {
    pub puzzle: usize,
    pub verdict: Verdict,
    /// An index into the card's attempts.
    pub counted: Option<usize>,
    /// How many were in time.
    pub attempts: usize,
    pub time: Moment,
    pub is_solved: bool,
    pub is_full: bool,
    pub wrong_tries: usize,
    /// Its step on a ladder, from 0.
    pub step: Option<usize>,
    /// What it is worth before the share for retries.
    pub worth: Points,
    pub share: Option<Points>,
    pub points: Points,
    pub verdict_by: Option<RulingId>,
    pub points_by: Option<RulingId>,
}

impl Marked {
    fn missing(puzzle: usize) -> Marked {
        Marked {
            puzzle,
            verdict: Verdict::Missing,
            counted: None,
            attempts: 0,
            time: Moment::Unknown,
            is_solved: false,
            is_full: false,
            wrong_tries: 0,
            step: None,
            worth: Points::ZERO,
            share: None,
            points: Points::ZERO,
            verdict_by: None,
            points_by: None,
        }
    }

    /// Whether a ruling about this contestant and puzzle has had the last word.
    pub fn is_settled(&self) -> bool {
        self.verdict_by.is_some() || self.points_by.is_some() || self.verdict == Verdict::Void
    }
}

impl Card {
    pub fn bonus_points(&self) -> Points {
        self.bonus.and_then(|bonus| bonus.ok()).map_or(Points::ZERO, |earned| earned.points)
    }

    /// One puzzle's entries.
    pub fn entries_for(&self, puzzle: usize) -> &[Entry] {
        let before =
            |limit| self.entries.partition_point(|entry| usize::from(entry.row.puzzle) < limit);
        &self.entries[before(puzzle)..before(puzzle + 1)]
    }

    pub fn marked_for(&self, puzzle: usize) -> Option<&Marked> {
        let index = self.marked.binary_search_by_key(&puzzle, |marked| marked.puzzle).ok()?;
        Some(&self.marked[index])
    }

    /// A puzzle's working, which is begun if it has no rows.
    fn open(&mut self, puzzle: usize) -> &mut Marked {
        let found = self.marked.binary_search_by_key(&puzzle, |marked| marked.puzzle);
        let index = found.unwrap_or_else(|index| {
            self.marked.insert(index, Marked::missing(puzzle));
            index
        });
        &mut self.marked[index]
    }

    pub fn counted(&self, marked: &Marked) -> Option<&Attempt> {
        Some(&self.attempts[marked.counted?])
    }

    /// The last row of a puzzle's counted attempt.
    pub fn counted_form(&self, puzzle: usize) -> Option<u32> {
        let counted = self.entries_for(puzzle).iter().rfind(|entry| entry.fate == Fate::Counted);
        Some(counted?.row.form)
    }
}

impl Grader<'_> {
    /// Fills `card` with a contestant's score, as it is or as it would be after a `trial`.
    pub fn score(&self, contestant: u32, trial: Option<Trial>, card: &mut Card) -> Result<()> {
        let joined = if let Some(Trial::Merge(other)) = trial { Some(other) } else { None };
        let owners = || std::iter::once(contestant).chain(joined);
        let mut rulings: Vec<_> =
            owners().flat_map(|who| self.decisions.about(who)).copied().collect();
        rulings.sort_unstable();
        card.contestant = contestant;
        let names = owners().flat_map(|who| self.decisions.names(who));
        self.set_clock(names.clone(), &rulings, trial, card);
        self.sort_rows(names, card);
        let attempts = Attempts { grader: self, contestant, clock: card.clock, trial };
        mark_attempts(&attempts, card);
        self.apply_rulings(&attempts, &rulings, card);
        self.climb_ladders(card);
        self.add_up(card)
    }

    fn set_clock(
        &self,
        names: impl Iterator<Item = u32> + Clone,
        rulings: &[RulingId],
        trial: Option<Trial>,
        card: &mut Card,
    ) {
        let names = names.map(|who| &self.submissions.contestants[who as usize]);
        let start = settle_time(names.clone(), |name| (name.start, name.start_is_rostered));
        let finish = settle_time(names, |name| (name.finish, name.finish_is_rostered));
        let own = rulings.iter().map(|&id| match self.ruling(id).action {
            Action::Extend { seconds, .. } => seconds,
            _ => 0,
        });
        let tried = if let Some(Trial::Extend(seconds)) = trial { seconds } else { 0 };
        let extra = self.decisions.extension + own.sum::<i64>() + tried;
        card.clock = Clock::new(&self.round.settings.timing, start, finish).extended(extra);
        card.has_own_start = start.is_some();
    }

    fn sort_rows(&self, names: impl Iterator<Item = u32>, card: &mut Card) {
        let Card { entries, clock, .. } = card;
        entries.clear();
        for name in names {
            // Rows lie far apart. A loop that does nothing else waits for many of them at once.
            entries.extend(self.rows_of(name).map(|row| Entry {
                row,
                fate: Fate::Replaced,
                order: 0,
            }));
        }
        if !entries.is_sorted_by_key(|entry| entry.row.form) {
            entries.sort_by_key(|entry| entry.row.form);
        }
        // A row with no time comes after every row that was read before it.
        let mut latest = i64::MIN;
        for entry in entries.iter_mut() {
            entry.order = entry.row.time().map_or(latest, |time| clock.order(time));
            latest = latest.max(entry.order);
        }
        entries.sort_by_key(|entry| (entry.row.puzzle, entry.order));
    }

    fn apply_rulings(&self, attempts: &Attempts, rulings: &[RulingId], card: &mut Card) {
        (card.adjustment, card.disqualified_by) = (Points::ZERO, None);
        for &id in rulings {
            match self.ruling(id).action {
                Action::Adjust { points, .. } => card.adjustment += points,
                Action::Disqualify { .. } => card.disqualified_by = Some(id),
                Action::Points { puzzle, .. } => card.open(puzzle).points_by = Some(id),
                Action::Right { puzzle, .. } => self.rule_right(attempts, puzzle, Some(id), card),
                Action::Wrong { puzzle, .. } => {
                    let marked = card.open(puzzle);
                    (marked.verdict, marked.is_solved) = (Verdict::Wrong, false);
                    marked.verdict_by = Some(id);
                }
                _ => {}
            }
        }
        if let Some(Trial::Right(puzzle)) = attempts.trial {
            self.rule_right(attempts, puzzle, None, card);
        }
        for marked in &mut card.marked {
            if self.decisions.void(marked.puzzle).is_some() {
                let Marked { puzzle, counted, attempts, .. } = *marked;
                *marked =
                    Marked { verdict: Verdict::Void, counted, attempts, ..Marked::missing(puzzle) };
            }
        }
    }

    fn rule_right(
        &self,
        attempts: &Attempts,
        puzzle: usize,
        by: Option<RulingId>,
        card: &mut Card,
    ) {
        let late = attempts.last_late(card.entries_for(puzzle));
        let time = match late.map_or(card.clock.deadline(), |late| late.time) {
            Moment::Elapsed(seconds) => Moment::Elapsed(seconds.max(0)),
            time => time,
        };
        let marked = card.open(puzzle);
        (marked.verdict, marked.is_solved, marked.verdict_by) = (Verdict::Right, true, by);
        if let Worth::Fixed(points) = self.round.puzzles[puzzle].worth {
            marked.worth = points;
        }
        if marked.counted.is_none() {
            marked.time = time;
        }
    }

    /// Gives each ladder's figures to its right puzzles, fewest wrong tries first.
    fn climb_ladders(&self, card: &mut Card) {
        let mut climbers = smallvec::SmallVec::<[_; 16]>::new();
        for (index, marked) in card.marked.iter().enumerate() {
            if let Worth::Ladder(group) = self.round.puzzles[marked.puzzle].worth
                && marked.verdict == Verdict::Right
            {
                climbers.push((group, marked.wrong_tries, index));
            }
        }
        climbers.sort_unstable();
        for climbers in climbers.chunk_by(|a, b| a.0 == b.0) {
            for (step, &(group, _, index)) in climbers.iter().enumerate() {
                let ladder = &self.round.groups[group].ladder;
                card.marked[index].step = Some(step);
                card.marked[index].worth =
                    ladder.get(step).or(ladder.last()).copied().unwrap_or_default();
            }
        }
    }

    fn add_up(&self, card: &mut Card) -> Result<()> {
        let settings = &self.round.settings;
        if card.disqualified_by.is_some() {
            (card.bonus, card.points, card.adjustment) = (None, Points::ZERO, Points::ZERO);
            card.merit = Merit::default();
            return Ok(());
        }
        for marked in &mut card.marked {
            self.pay(marked)?;
        }
        let bonus = (settings.bonus.as_ref())
            .map(|rules| bonus(rules, &card.marked, self.standing_puzzles, &card.clock));
        card.bonus = bonus.transpose().map_err(|fault| self.inexact("the bonus".into(), fault))?;
        card.points = card.marked.iter().map(|marked| marked.points).sum();
        let total = card.points + card.bonus_points() + card.adjustment;
        let ranks_by_puzzles = settings.scoring.tie_break.contains(&TieBreak::HarderPuzzles);
        card.merit = Merit::of(total, &card.marked, ranks_by_puzzles);
        Ok(())
    }

    fn pay(&self, marked: &mut Marked) -> Result<()> {
        let scoring = &self.round.settings.scoring;
        let ruled = marked.points_by.map(|id| &self.ruling(id).action);
        marked.points = match (ruled, marked.verdict) {
            (Some(&Action::Points { points, .. }), _) => points,
            (_, Verdict::Right) => {
                marked.share = scoring.share_after(marked.wrong_tries);
                let Some(share) = marked.share else {
                    marked.points = marked.worth;
                    return Ok(());
                };
                marked.worth.percent(share).map_err(|fault| {
                    let id = &self.round.puzzles[marked.puzzle].id;
                    self.inexact(
                        format!("{share}% of puzzle {id}'s {} points", marked.worth),
                        fault,
                    )
                })?
            }
            (_, Verdict::Partial) => marked.worth,
            (_, Verdict::Wrong) => -scoring.penalty,
            _ => Points::ZERO,
        };
        Ok(())
    }

    fn inexact(&self, what: String, fault: PointsFault) -> Diagnostic {
        Diagnostic::error(format!("{what} {fault}"))
            .in_file(&self.round.source.name)
            .hint("points are exact to 0.000001 and never rounded unasked: use rounder figures")
    }
}

/// Gives each puzzle that has rows the verdict of its counted attempt.
fn mark_attempts(attempts: &Attempts, card: &mut Card) {
    card.attempts.clear();
    card.marked.clear();
    for entries in card.entries.chunk_by_mut(|a, b| a.row.puzzle == b.row.puzzle) {
        let mut marked = Marked::missing(entries[0].row.puzzle.into());
        let earlier = card.attempts.len();
        marked.counted = attempts.settle(entries, &mut card.attempts);
        marked.attempts = card.attempts.len() - earlier;
        if let Some(attempt) = marked.counted.map(|index| &card.attempts[index]) {
            (marked.verdict, marked.time) = (attempt.verdict, attempt.time);
            (marked.wrong_tries, marked.is_full) = (attempt.wrong_tries, attempt.is_full());
            if matches!(attempt.verdict, Verdict::Right | Verdict::Partial) {
                marked.worth = attempts.worth(attempt).unwrap_or_default();
            }
            let is_claim =
                matches!(attempts.grader.round.puzzles[marked.puzzle].worth, Worth::Chains { .. });
            marked.is_solved =
                attempt.verdict == Verdict::Right && !(is_claim && marked.worth == Points::ZERO);
        } else if entries.iter().any(|entry| matches!(entry.fate, Fate::Late(_))) {
            marked.verdict = Verdict::Late;
        }
        card.marked.push(marked);
    }
}

/// The start or finish of someone with several names, their own first: the roster's, else the earliest.
fn settle_time<'a>(
    names: impl Iterator<Item = &'a Contestant>,
    time_of: impl Fn(&Contestant) -> (Option<Time>, bool),
) -> Option<Time> {
    let given = names.enumerate().filter_map(|(index, name)| {
        let (time, is_rostered) = time_of(name);
        Some((!is_rostered, is_rostered && index > 0, time?))
    });
    given.min().map(|(.., time)| time)
}
