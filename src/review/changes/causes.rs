//! Which ruling, answer or key changed one contestant's result.

use foldhash::HashMap;
use itertools::Itertools;

use super::earlier::{EarlierPuzzle, EarlierResult};
use super::rulings::changed_rulings;
use super::{Cause, ChangedRuling, Earlier, EarlierLine, Effect};
use crate::base::text::fold;
use crate::contest::ActionName::{
    Accept, Adjust, Disqualify, Extend, Finish, Ignore, Merge, Minor, Place, Right, Start, Void,
    Wrong,
};
use crate::contest::{ActionName, RulingId, RulingText};
use crate::grade::{Card, Leaderboard, Parts, PuzzleResult, Standing, Verdict};
use crate::round::TieBreak;

type Causes<'a> = Vec<(Cause<'a>, Option<Effect>)>;

/// What differs between the inputs of two tables.
pub(super) struct Differences<'a> {
    /// By folded id.
    puzzles: HashMap<String, &'a EarlierPuzzle>,
    pub rulings: Vec<ChangedRuling>,
    /// Positions among `rulings`, by what a ruling is about.
    about: HashMap<About, Vec<usize>>,
}

#[derive(PartialEq, Eq, Hash)]
enum About {
    /// A folded id.
    Contestant(String),
    /// A `void` or an `extend` for everyone.
    Everyone,
    /// A folded puzzle or part that a withdrawn `accept` for everyone names.
    Accepted(String),
    Ruling(RulingId),
}

impl<'a> Differences<'a> {
    pub fn new(board: &Leaderboard, earlier: &'a Earlier) -> Self {
        let rulings = changed_rulings(board, &earlier.rulings);
        let mut about: HashMap<_, Vec<_>> = HashMap::default();
        for (index, ChangedRuling { text, id }) in rulings.iter().enumerate() {
            let subject = match (&text.contestant, text.action) {
                (Some(who), _) => Some(About::Contestant(fold(who))),
                (None, Accept) => {
                    text.puzzle.as_deref().filter(|_| id.is_none()).map(fold).map(About::Accepted)
                }
                (None, _) => Some(About::Everyone),
            };
            let into = text.value.as_deref().filter(|_| text.action == Merge).map(fold);
            for subject in
                [subject, into.map(About::Contestant), id.map(About::Ruling)].into_iter().flatten()
            {
                about.entry(subject).or_default().push(index);
            }
        }
        let puzzles = earlier.puzzles.iter().map(|puzzle| (fold(&puzzle.id), puzzle)).collect();
        Differences { puzzles, rulings, about }
    }

    /// The changed rulings that name a contestant who is in only one of the tables.
    pub fn of_listing(&self, id: &str, otherwise: Cause<'a>) -> Causes<'a> {
        rulings_or(self.on(About::Contestant(fold(id))), otherwise, None)
    }

    /// What changed in a contestant's own result. Empty when only others moved.
    pub fn causes(&self, old: &EarlierLine, new: Standing<'a>) -> Causes<'a> {
        let names = new.board.rulings().merges.names(new.score.who);
        let subjects = names.map(|who| About::Contestant(fold(new.board.contest().id(who))));
        let rulings = subjects.chain([About::Everyone]).flat_map(|it| self.on(it)).sorted().dedup();
        let own = Own { all: self, card: new.card(), rulings: rulings.collect(), new };
        if old.rank.is_none() != new.place.rank.is_none() {
            return rulings_or(own.doing(&[Disqualify]), Cause::Disqualification, None);
        }
        let mut causes = own.of_puzzles(old);
        if old.adjustment != new.score.adjustment {
            let effect = Effect::Adjustment([old.adjustment, new.score.adjustment]);
            causes.extend(rulings_or(own.doing(&[Adjust, Merge]), Cause::Adjustment, Some(effect)));
        }
        if old.bonus != new.score.bonus {
            let effect = Effect::Bonus([old.bonus, new.score.bonus]);
            let actions: &[_] = if causes.is_empty() {
                &[Extend, Start, Finish, Void, Merge, Right, Wrong, Minor, Accept]
            } else {
                &[Extend, Start, Finish]
            };
            causes.extend(rulings_or(own.doing(actions), Cause::BonusWorking, Some(effect)));
        }
        let ranks_by_finish = new.board.tie_breaks().contains(&TieBreak::Finish);
        if causes.is_empty() && ranks_by_finish && old.finish_seconds != new.finish_seconds() {
            let effect = Effect::Finish([old.finish_seconds, new.finish_seconds()]);
            causes =
                rulings_or(own.doing(&[Merge, Start, Finish]), Cause::RowsOrStart, Some(effect));
        }
        if causes.is_empty() && old.seconds != new.seconds() {
            let effect = Effect::LastRight([old.seconds, new.seconds()]);
            causes = rulings_or(
                own.doing(&[Merge, Extend, Start, Right, Accept]),
                Cause::RowsOrStart,
                Some(effect),
            );
        }
        if old.official_rank.is_none() != new.place.official_rank.is_none() {
            causes.push((Cause::Official(new.score.is_official), None));
        }
        if causes.is_empty() && old.total != new.total() {
            causes.push((Cause::Unexplained, None));
        }
        causes
    }

    fn on(&self, subject: About) -> impl Iterator<Item = usize> + use<'_> {
        self.about.get(&subject).into_iter().flatten().copied()
    }
}

fn rulings_or<'a>(
    rulings: impl Iterator<Item = usize>,
    otherwise: Cause<'a>,
    effect: Option<Effect>,
) -> Causes<'a> {
    let causes = rulings.map(|ruling| (Cause::Ruling(ruling), effect)).collect_vec();
    if causes.is_empty() { vec![(otherwise, effect)] } else { causes }
}

/// One contestant, and the changed rulings that name them or everyone.
struct Own<'a, 'd> {
    all: &'d Differences<'a>,
    card: Card<'a>,
    rulings: Vec<usize>,
    new: Standing<'a>,
}

impl<'a> Own<'a, '_> {
    fn text(&self, ruling: usize) -> &RulingText {
        &self.all.rulings[ruling].text
    }

    /// Those that do one of `actions` to this contestant.
    fn doing(&self, actions: &[ActionName]) -> impl Iterator<Item = usize> {
        let named =
            self.rulings.iter().copied().filter(|&it| actions.contains(&self.text(it).action));
        let for_everyone =
            |&it: &usize| actions.contains(&Accept) && self.text(it).contestant.is_none();
        named.chain(self.new_accepts(None).filter(for_everyone))
    }

    /// The new `accept` rulings that made any of their attempts right, the latest attempt first.
    fn new_accepts(&self, puzzle: Option<usize>) -> impl Iterator<Item = usize> {
        let attempts = self
            .card
            .attempts
            .iter()
            .rev()
            .filter(move |it| puzzle.is_none_or(|own| own == it.puzzle()));
        attempts.filter_map(|it| it.accepted_by()).flat_map(|id| self.all.on(About::Ruling(id)))
    }

    fn of_puzzles(&self, old: &EarlierLine) -> Causes<'a> {
        let mut olds: HashMap<_, _> =
            old.results().into_iter().map(|(id, it)| (fold(&id), (id, it))).collect();
        if olds.is_empty() {
            return Vec::new();
        }
        let mut causes = Vec::new();
        for (new, puzzle) in self.new.results().zip(&self.new.board.round().puzzles) {
            match olds.remove(&fold(&puzzle.id)) {
                Some((_, old)) if (old.verdict, old.points) != (new.verdict, new.points) => {
                    let effect = Effect::Puzzle(
                        new.puzzle(),
                        [(old.verdict, old.points), (new.verdict, new.points)],
                    );
                    causes.push((self.of_puzzle(&fold(&puzzle.id), &old, new), Some(effect)));
                }
                None if new.verdict != Verdict::Missing => {
                    causes.push((Cause::NewPuzzle(new.puzzle()), None))
                }
                _ => {}
            }
        }
        let gone = olds.into_values().filter(|(_, old)| old.verdict != Verdict::Missing);
        causes.extend(gone.map(|(id, _)| id).sorted().map(|id| (Cause::RemovedPuzzle(id), None)));
        causes
    }

    /// `id` is folded.
    fn of_puzzle(&self, id: &str, old: &EarlierResult, new: &'a PuzzleResult) -> Cause<'a> {
        let (board, puzzle) = (self.new.board, new.puzzle());
        let named = |actions: &[ActionName]| {
            let fits = |text: &RulingText| {
                actions.contains(&text.action)
                    && text.puzzle.as_deref().is_some_and(|own| fold(own) == id)
            };
            self.rulings
                .iter()
                .copied()
                .filter(|&it| fits(self.text(it)))
                .max_by_key(|&it| self.all.rulings[it].id)
        };
        let verdict =
            named(&[Right, Wrong, Minor]).or_else(|| self.new_accepts(Some(puzzle)).next());
        let points = named(&[ActionName::Points]);
        let ruled = if old.verdict == new.verdict {
            points.or(verdict)
        } else {
            named(&[Void]).or(verdict).or(points)
        };
        if let Some(ruling) = ruled {
            return Cause::Ruling(ruling);
        }
        let (key, before) = (board.key_parts(puzzle).text(), self.all.puzzles.get(id));
        let old_key = before.map_or(key.to_owned(), |before| before.key.join(" "));
        let old_answer =
            old.answer.as_ref().or((old.verdict == Verdict::Right).then_some(&old_key));
        let new_answer = self.new.answer(new);
        let is_same_answer =
            old_answer.map(|text| text.replace(' ', "")) == new_answer.map(Parts::joined);
        if old_key != key
            && (is_same_answer || old_answer.is_none() && old.verdict == Verdict::Wrong)
        {
            return Cause::Key(puzzle, old_key);
        }
        if is_same_answer {
            let worth = board.key(puzzle).points;
            return match (named(&[Accept]).or_else(|| self.withdrawn_accept(id, puzzle)), before) {
                (Some(ruling), _) => Cause::Ruling(ruling),
                (None, Some(before)) if before.points != worth => {
                    Cause::Worth(before.points, worth)
                }
                _ => Cause::PuzzleWorking(puzzle),
            };
        }
        match (
            self.rulings.iter().find(|&&it| self.moves_rows(it, puzzle)),
            self.card.counted_row(puzzle),
        ) {
            (Some(&ruling), _) => Cause::Ruling(ruling),
            _ if new.verdict == Verdict::Late => Cause::Late,
            (_, Some(row)) => {
                Cause::OtherRow(row, new_answer.map(|it| it.text().trim_end().into()))
            }
            (_, None) => Cause::NoRow,
        }
    }

    /// Whether a changed ruling about rows or times is why another row counts, or none.
    fn moves_rows(&self, ruling: usize, puzzle: usize) -> bool {
        let mut sent = self.card.received_for(puzzle).iter().map(|it| self.card.submission(it));
        match self.text(ruling).action {
            Merge => {
                self.all.rulings[ruling].id.is_none()
                    || sent.any(|it| it.contestant != self.card.contestant)
            }
            Start | Finish => true,
            Ignore => self.text(ruling).contestant.is_some(),
            Place => {
                let (contest, row) = (self.new.board.contest(), &self.text(ruling).value);
                sent.any(|it| Some(contest.origin(it.row).to_string()) == *row)
            }
            Extend => {
                let added: i64 =
                    self.rulings.iter().map(|&it| self.all.rulings[it].added_seconds()).sum();
                let (now, before) = (self.card.clock, self.card.clock.extended(-added));
                let mut times = sent.filter_map(|it| it.time());
                times.any(|time| before.lateness(time).is_some() != now.lateness(time).is_some())
            }
            _ => false,
        }
    }

    /// A withdrawn `accept` for everyone, of an answer that they sent.
    fn withdrawn_accept(&self, id: &str, puzzle: usize) -> Option<usize> {
        let was_sent = |&ruling: &usize| {
            let text = self.text(ruling).value.as_deref().unwrap_or_default();
            let accepted = self.new.board.judge(puzzle, text);
            self.card.attempts.iter().filter_map(|it| it.answer()).any(|sent| **sent == accepted)
        };
        let of_parts =
            ('a'..='z').flat_map(|part| self.all.on(About::Accepted(format!("{id}{part}"))));
        self.all.on(About::Accepted(id.to_owned())).filter(was_sent).chain(of_parts).next()
    }
}
