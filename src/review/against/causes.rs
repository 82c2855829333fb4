//! Which ruling, answer or key changed one contestant's result.

use hashbrown::HashMap;

use super::earlier::{self, Earlier, Line};
use super::rulings::{Changed, changed_rulings};
use crate::base::points::Points;
use crate::base::text::{clipped, fold, hms};
use crate::grade::{Card, Grader, Outcome, RulingId, RulingRow, Standing, Verdict};
use crate::review::score_lines::{bonus_words, puzzle_words};
use crate::review::words::{self, change};

/// One reason for a move.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub(super) struct Cause {
    /// `ruling`, `withdrawn-ruling`, `answer`, `key`, `points`, `bonus`, `time`, `roster`,
    /// `settings`, `listed`, `unlisted` or `others`.
    pub kind: &'static str,
    pub puzzle: Option<String>,
    /// What it changed, such as `bonus 0 → 64.7`.
    pub effect: Option<String>,
    pub message: String,
    pub ruling: Option<RulingRow>,
    /// Tells the rulings that changed apart, from 1.
    #[serde(skip)]
    pub number: Option<usize>,
}

impl Cause {
    pub fn new(kind: &'static str, message: impl Into<String>) -> Cause {
        Cause { kind, message: message.into(), ..Cause::default() }
    }

    fn after(self, effect: &str) -> Cause {
        Cause { effect: Some(effect.to_owned()), ..self }
    }
}

/// What differs between the inputs of two tables.
pub(super) struct Causes<'a> {
    grader: &'a Grader<'a>,
    puzzles: HashMap<String, &'a earlier::Puzzle>,
    pub changed: Vec<Changed>,
    /// Indexes into `changed`, by what a ruling is about.
    about: HashMap<Subject, Vec<usize>>,
}

#[derive(PartialEq, Eq, Hash)]
enum Subject {
    /// A folded id.
    Contestant(String),
    /// A `void` or an `extend` for everyone.
    Everyone,
    /// A folded puzzle or part that an `accept` for everyone names.
    Accepted(String),
    Ruling(RulingId),
}

impl<'a> Causes<'a> {
    pub fn new(grader: &'a Grader<'a>, earlier: &'a Earlier) -> Causes<'a> {
        let changed = changed_rulings(grader, &earlier.rulings);
        let mut about: HashMap<_, Vec<_>> = HashMap::new();
        for (index, Changed { row, id, .. }) in changed.iter().enumerate() {
            let subject = match (&row.contestant, row.action.as_str(), id) {
                (Some(who), ..) => Some(Subject::Contestant(fold(who))),
                (None, "accept", None) => {
                    row.puzzle.as_deref().map(|id| Subject::Accepted(fold(id)))
                }
                (None, "accept", _) => None,
                (None, ..) => Some(Subject::Everyone),
            };
            let into = row.value.as_deref().filter(|_| row.action == "merge");
            let subjects =
                [subject, into.map(|who| Subject::Contestant(fold(who))), id.map(Subject::Ruling)];
            subjects
                .into_iter()
                .flatten()
                .for_each(|subject| about.entry(subject).or_default().push(index));
        }
        let puzzles = earlier.puzzles.iter().map(|puzzle| (fold(&puzzle.id), puzzle)).collect();
        Causes { grader, puzzles, changed, about }
    }

    /// The changed rulings that name a contestant who is in only one of the tables.
    pub fn of_listing(&self, id: &str, otherwise: Cause) -> Vec<Cause> {
        let causes: Vec<_> = self.on(&Subject::Contestant(fold(id))).map(Changed::cause).collect();
        if causes.is_empty() { vec![otherwise] } else { causes }
    }

    /// What changed in a contestant's own result. Empty when only others moved.
    pub fn of(&self, old: &Line, new: Standing, card: &mut Card) -> Vec<Cause> {
        new.board.fill_card(new.score.contestant, card);
        let names = self.grader.decisions.names(card.contestant);
        let subjects: Vec<_> =
            names.map(|who| Subject::Contestant(fold(self.grader.id(who)))).collect();
        let mut rulings: Vec<_> =
            subjects.iter().chain([&Subject::Everyone]).flat_map(|it| self.on(it)).collect();
        rulings.sort_by_key(|ruling| ruling.number);
        rulings.dedup_by_key(|ruling| ruling.number);
        let own = Own { causes: self, card, rulings, new };
        if old.rank.is_none() != new.rank().is_none() {
            return own
                .rulings_or(&["disqualify"], Cause::new("ruling", "a disqualification changed"));
        }
        let mut causes = own.of_puzzles(old);
        if old.adjustment != new.score.adjustment {
            let effect = format!("adjustment {}", change(old.adjustment, new.score.adjustment));
            let found =
                own.rulings_or(&["adjust", "merge"], Cause::new("ruling", "the rulings changed"));
            causes.extend(found.into_iter().map(|cause| cause.after(&effect)));
        }
        if old.bonus != new.score.bonus {
            let effect = format!("bonus {}", change(old.bonus, new.score.bonus));
            let working = bonus_words(self.grader, card).unwrap_or("the round has none".into());
            let actions: &[_] = if causes.is_empty() {
                &["extend", "void", "merge", "right", "accept"]
            } else {
                &["extend"]
            };
            let found = own.rulings_or(actions, Cause::new("bonus", working));
            causes.extend(found.into_iter().map(|cause| cause.after(&effect)));
        }
        if causes.is_empty() && old.seconds != new.seconds() {
            let time = |seconds: Option<i64>| seconds.map_or("none".into(), hms);
            let effect =
                format!("last right answer {}", change(time(old.seconds), time(new.seconds())));
            let found = own.rulings_or(
                &["merge", "extend", "right", "accept"],
                Cause::new("time", "their rows or their start changed"),
            );
            causes.extend(found.into_iter().map(|cause| cause.after(&effect)));
        }
        if old.official_rank.is_none() != new.place.official_rank.is_none() {
            let now = if new.score.is_official { "official" } else { "unofficial" };
            causes.push(Cause::new("roster", format!("the roster now has them as {now}")));
        }
        causes
    }

    fn on(&self, subject: &Subject) -> impl Iterator<Item = &Changed> + use<'_> {
        self.about.get(subject).into_iter().flatten().map(|&index| &self.changed[index])
    }
}

/// One contestant, and the changed rulings that name them or everyone.
struct Own<'c> {
    causes: &'c Causes<'c>,
    card: &'c Card,
    rulings: Vec<&'c Changed>,
    new: Standing<'c>,
}

impl Own<'_> {
    fn rulings_or(&self, actions: &[&str], otherwise: Cause) -> Vec<Cause> {
        let mut found: Vec<_> =
            self.rulings.iter().filter(|it| actions.contains(&&*it.row.action)).copied().collect();
        if actions.contains(&"accept") {
            found.extend(self.new_accepts(None).filter(|ruling| ruling.row.contestant.is_none()));
        }
        if found.is_empty() {
            vec![otherwise]
        } else {
            found.into_iter().map(Changed::cause).collect()
        }
    }

    /// The new `accept` rulings that made any of their attempts right, the latest attempt first.
    fn new_accepts(&self, puzzle: Option<usize>) -> impl Iterator<Item = &Changed> {
        let attempts = self
            .card
            .attempts
            .iter()
            .rev()
            .filter(move |it| puzzle.is_none_or(|own| own == it.puzzle));
        attempts.filter_map(|it| it.accepted_by).flat_map(|id| self.causes.on(&Subject::Ruling(id)))
    }

    fn of_puzzles(&self, old: &Line) -> Vec<Cause> {
        let mut olds: HashMap<_, _> =
            old.outcomes().into_iter().map(|(id, it)| (fold(&id), (id, it))).collect();
        if olds.is_empty() {
            return Vec::new();
        }
        let mut causes = Vec::new();
        for (new, puzzle) in self.new.outcomes().zip(&self.causes.grader.round.puzzles) {
            let cause = match olds.remove(&fold(&puzzle.id)) {
                Some((_, old))
                    if (&*old.verdict, old.points) == (new.verdict.name(), new.points) =>
                {
                    continue;
                }
                Some((_, old)) => {
                    let effect = format!(
                        "puzzle {} {} ({:+})",
                        puzzle.id,
                        change(&*old.verdict, new.verdict.name()),
                        new.points - old.points
                    );
                    self.of_puzzle(&puzzle.id, &old, new).after(&effect)
                }
                None if new.verdict == Verdict::Missing => continue,
                None => Cause::new("settings", format!("puzzle {} is new to the round", puzzle.id)),
            };
            causes.push(Cause { puzzle: Some(puzzle.id.clone()), ..cause });
        }
        let mut gone: Vec<_> = olds
            .into_values()
            .filter(|(_, old)| old.verdict != "missing")
            .map(|(id, _)| id)
            .collect();
        gone.sort();
        causes
            .extend(gone.iter().map(|id| {
                Cause::new("settings", format!("puzzle {id} is no longer in the round"))
            }));
        causes
    }

    fn of_puzzle(&self, id: &str, old: &earlier::Outcome, new: Outcome) -> Cause {
        let (grader, puzzle) = (self.causes.grader, usize::from(new.puzzle));
        let names_it =
            |it: &&&Changed| it.row.puzzle.as_deref().is_some_and(|own| fold(own) == fold(id));
        let named = |actions: &[&str]| {
            let fitting = self
                .rulings
                .iter()
                .filter(names_it)
                .filter(|it| actions.contains(&&*it.row.action));
            fitting.max_by_key(|ruling| ruling.id).copied()
        };
        let is_new_verdict = old.verdict != new.verdict.name();
        let verdict =
            || named(&["right", "wrong"]).or_else(|| self.new_accepts(Some(puzzle)).next());
        let ruled = match is_new_verdict {
            true => named(&["void"]).or_else(verdict).or_else(|| named(&["points"])),
            false => named(&["points"]).or_else(verdict),
        };
        if let Some(ruling) = ruled {
            return ruling.cause();
        }
        let key = grader.answers.matchers[puzzle].key.text();
        let before = self.causes.puzzles.get(&fold(id));
        let old_key = before.map_or(key.to_owned(), |before| before.key.join(" "));
        let old_answer = old.answer.clone().or((old.verdict == "right").then(|| old_key.clone()));
        let new_answer = self.new.answer(new);
        let bare = |text: &Option<String>| text.as_ref().map(|text| text.replace(' ', ""));
        let is_same_answer = bare(&old_answer) == bare(&new_answer);
        if old_key != key && (is_same_answer || old_answer.is_none() && old.verdict == "wrong") {
            return Cause::new("key", format!("the key changed from {old_key} to {key}"));
        }
        if is_same_answer {
            let withdrawn = || self.withdrawn_accept(id, puzzle);
            if let Some(ruling) = named(&["accept"]).or_else(withdrawn) {
                return ruling.cause();
            }
            return self.of_same_answer(puzzle, before.map(|before| before.points));
        }
        if let Some(ruling) = self.rulings.iter().find(|ruling| self.moves_rows(ruling, puzzle)) {
            return ruling.cause();
        }
        let counted = self.card.counted_form(puzzle).map(|form| words::place(grader, form));
        match (counted, new_answer) {
            _ if new.verdict == Verdict::Late => {
                Cause::new("time", "their answer is outside the allowed time")
            }
            (Some(place), Some(answer)) => Cause::new(
                "answer",
                format!("the answer that counts is now {} ({place})", clipped(&answer)),
            ),
            (Some(place), None) => {
                Cause::new("answer", format!("the mark that counts is now at {place}"))
            }
            (None, _) => Cause::new("answer", "their answer is no longer in the files"),
        }
    }

    /// Whether a changed `merge` or `extend` is why another row counts, or none.
    fn moves_rows(&self, ruling: &Changed, puzzle: usize) -> bool {
        let mut entries = self.card.entries_for(puzzle).iter();
        match ruling.row.action.as_str() {
            "merge" if ruling.id.is_none() => true,
            "merge" => entries.any(|entry| entry.row.contestant != self.card.contestant),
            "extend" => {
                let now = self.card.clock;
                let before =
                    now.extended(-self.rulings.iter().map(|it| it.added_seconds()).sum::<i64>());
                let mut times = entries.filter_map(|entry| entry.row.time());
                times.any(|time| before.lateness(time).is_some() != now.lateness(time).is_some())
            }
            _ => false,
        }
    }

    /// A withdrawn `accept` for everyone, of an answer that they sent.
    fn withdrawn_accept(&self, id: &str, puzzle: usize) -> Option<&Changed> {
        let answers = &self.causes.grader.answers;
        let was_sent = |ruling: &&Changed| {
            let accepted =
                answers.read(puzzle, None, ruling.row.value.as_deref().unwrap_or_default());
            self.card
                .attempts
                .iter()
                .filter_map(|it| it.answer())
                .any(|sent| sent.same == accepted.same)
        };
        let of_part = || {
            ('a'..='z').find_map(|part| {
                self.causes.on(&Subject::Accepted(format!("{}{part}", fold(id)))).next()
            })
        };
        self.causes.on(&Subject::Accepted(fold(id))).find(was_sent).or_else(of_part)
    }

    /// Why an answer that is as it was earns other points.
    fn of_same_answer(&self, puzzle: usize, old_worth: Option<Points>) -> Cause {
        let grader = self.causes.grader;
        let worth = grader.keys.puzzles[puzzle].points;
        if let Some(old) = old_worth.filter(|&old| old != worth) {
            return Cause::new(
                "points",
                format!("it is now worth {}, and was worth {old}", words::points(worth)),
            );
        }
        let working =
            self.card.marked_for(puzzle).map(|marked| puzzle_words(grader, self.card, marked));
        match working.filter(|words| !words.is_empty()) {
            Some(words) => Cause::new("points", words),
            None => Cause::new("settings", "the scoring rules changed"),
        }
    }
}
