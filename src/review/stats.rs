//! How the field did on each puzzle.

use hashbrown::HashMap;
use serde::Serialize;

use crate::base::points::Points;
use crate::base::text::clipped;
use crate::grade::{AnswerId, Diagnosis, Leaderboard, Verdict};
use crate::output::json::{Document, List, Object};
use crate::output::{Cell, Column, Table};

/// How many of a puzzle's wrong answers are shown.
const COMMONEST: usize = 3;

/// One puzzle's figures, over the contestants who are listed and not disqualified.
#[derive(Debug)]
pub(crate) struct PuzzleStats {
    pub puzzle: usize,
    /// The most that it earns.
    pub points: Points,
    pub contestants: usize,
    /// Contestants who made an attempt in time, or were given a verdict by a ruling.
    pub tried: usize,
    /// All attempts in time, counted or not.
    pub attempts: usize,
    pub right: usize,
    /// Of the counted wrong answers, the commonest first.
    pub commonest: Vec<WrongAnswer>,
    verdicts: [usize; Verdict::ALL.len()],
}

/// An answer that counted and was wrong.
#[derive(Debug)]
pub(crate) struct WrongAnswer {
    pub answer: String,
    pub contestants: usize,
    pub diagnosis: Option<Diagnosis>,
}

impl PuzzleStats {
    /// How many contestants have this verdict.
    pub fn count(&self, verdict: Verdict) -> usize {
        self.verdicts[verdict as usize]
    }
}

/// The figures of each puzzle, in manifest order.
pub(crate) fn stats(board: &Leaderboard) -> Vec<PuzzleStats> {
    let grader = &board.grader;
    let ranked = || board.scores().filter(|(_, score)| !score.is_disqualified);
    let contestants = ranked().count();
    let blank = |(puzzle, key): (usize, &crate::keys::Key)| PuzzleStats {
        puzzle,
        points: key.points,
        contestants,
        tried: 0,
        attempts: 0,
        right: 0,
        commonest: Vec::new(),
        verdicts: [0; _],
    };
    let mut all: Vec<_> = grader.keys.puzzles.iter().enumerate().map(blank).collect();
    let mut wrong: Vec<Vec<(usize, AnswerId)>> = vec![Vec::new(); all.len()];
    for (line, outcome) in
        ranked().flat_map(|(line, score)| score.outcomes.iter().map(move |it| (line, it)))
    {
        let (own, verdict) = (&mut all[usize::from(outcome.puzzle)], outcome.verdict);
        own.verdicts[verdict as usize] += 1;
        own.attempts += usize::from(outcome.attempts);
        own.tried +=
            usize::from(outcome.attempts > 0 || matches!(verdict, Verdict::Right | Verdict::Wrong));
        wrong[own.puzzle]
            .extend(outcome.answer.filter(|_| verdict == Verdict::Wrong).map(|it| (line, it)));
    }
    for (own, mut wrong) in all.iter_mut().zip(wrong) {
        let rest = grader.decisions.void(own.puzzle).map_or(Verdict::Missing, |_| Verdict::Void);
        own.verdicts[rest as usize] += contestants - own.verdicts.iter().sum::<usize>();
        own.right = own.count(Verdict::Right);
        wrong.sort_unstable_by_key(|&(line, _)| line);
        let wrong: Vec<_> = wrong.into_iter().map(|(_, answer)| answer).collect();
        own.commonest = commonest(board, own.puzzle, &wrong);
    }
    all
}

/// `wrong` is in table order, which also orders answers that are equally common.
fn commonest(board: &Leaderboard, puzzle: usize, wrong: &[AnswerId]) -> Vec<WrongAnswer> {
    let answers = &board.grader.answers;
    let mut counts: HashMap<AnswerId, (usize, usize)> = HashMap::new();
    for (order, &answer) in wrong.iter().enumerate() {
        counts.entry(answers.same(answer)).or_insert((0, order)).0 += 1;
    }
    let mut counts: Vec<_> = counts.into_values().collect();
    counts.sort_unstable_by_key(|&(count, order)| (std::cmp::Reverse(count), order));
    let describe = |(contestants, order): (usize, usize)| {
        let reading = answers.reading(wrong[order]);
        // The key itself is wrong only for someone whom a ruling names.
        (reading != answers.matchers[puzzle].key).then(|| WrongAnswer {
            answer: reading.text().trim_end().to_owned(),
            contestants,
            diagnosis: board.diagnose(puzzle, wrong[order]),
        })
    };
    counts.into_iter().filter_map(describe).take(COMMONEST).collect()
}

/// The puzzles, then their wrong answers. The first table alone has all that CSV needs.
pub(crate) fn stats_tables<'a>(board: &'a Leaderboard, all: &'a [PuzzleStats]) -> Vec<Table<'a>> {
    let puzzles = &board.grader.round.puzzles;
    let others = || Verdict::ALL.into_iter().filter(|&verdict| verdict != Verdict::Right);
    let mut columns = vec![
        Column::text("puzzle"),
        Column::text("name").for_reading(puzzles.iter().any(|it| it.name.is_some())).optional(0),
        Column::number("attempts").optional(1),
        Column::number("tried"),
        Column::number("right"),
        Column::number("share_right").label("of those who tried").optional(2),
        Column::number("points"),
        Column::number("share_solved").label("solved, of everyone"),
    ];
    columns.extend(others().map(|verdict| Column::number(verdict.name()).for_reading(false)));
    for place in 1..=COMMONEST {
        columns.push(Column::text(format!("wrong answer {place}")).for_reading(false));
        columns.push(Column::number(format!("sent by {place}")).for_reading(false));
    }
    let fill = move |index: usize, row: &mut Vec<Cell<'a>>| {
        let (own, puzzle) = (&all[index], &puzzles[index]);
        let is_void = board.grader.decisions.void(index).is_some();
        let share = |whole| Cell::share(own.right, if is_void { 0 } else { whole });
        row.extend([puzzle.id.as_str().into(), puzzle.name.as_deref().into()]);
        row.extend([own.attempts, own.tried, own.right].map(Cell::integer));
        row.extend([share(own.tried), if is_void { "void".into() } else { own.points.into() }]);
        row.push(share(own.contestants));
        row.extend(others().map(|verdict| Cell::integer(own.count(verdict))));
        for wrong in (0..COMMONEST).map(|place| own.commonest.get(place)) {
            row.push(wrong.map(|wrong| Cell::key(&wrong.answer)).into());
            row.push(wrong.map(|wrong| Cell::integer(wrong.contestants)).into());
        }
    };
    let mut table = Table::new(board.title(), columns, all.len(), fill);
    table.banners = board.banners();
    std::iter::once(table).chain(wrong_answers(board, all)).collect()
}

fn wrong_answers<'a>(board: &'a Leaderboard, all: &'a [PuzzleStats]) -> Option<Table<'a>> {
    let rows = all.iter().flat_map(|own| {
        own.commonest.iter().map(|wrong| {
            vec![
                board.grader.round.puzzles[own.puzzle].id.as_str().into(),
                Cell::key(clipped(&wrong.answer)),
                Cell::integer(wrong.contestants),
                wrong.diagnosis.as_ref().map(|diagnosis| diagnosis.words.as_str()).into(),
            ]
        })
    });
    let rows: Vec<_> = rows.collect();
    let columns = vec![
        Column::text("puzzle"),
        Column::text("answer"),
        Column::number("sent by"),
        Column::text("diagnosis"),
    ];
    (!rows.is_empty()).then(|| Table::of_rows("Commonest wrong answers", columns, rows))
}

pub(crate) fn stats_json<'a>(board: &'a Leaderboard, all: &'a [PuzzleStats]) -> impl Serialize {
    #[derive(Serialize)]
    struct Stats<'a, P> {
        title: &'a str,
        provisional: bool,
        contestants: usize,
        puzzles: P,
    }
    #[derive(Serialize)]
    struct Puzzle<'a, V, W> {
        id: &'a str,
        name: Option<&'a str>,
        points: Points,
        attempts: usize,
        tried: usize,
        right: usize,
        share_right: Option<Points>,
        share_solved: Option<Points>,
        verdicts: V,
        wrong_answers: W,
    }
    #[derive(Serialize)]
    struct Wrong<'a> {
        answer: &'a str,
        contestants: usize,
        diagnosis: Option<&'static str>,
    }
    let round = board.grader.round;
    let puzzle = move |own: &'a PuzzleStats| Puzzle {
        id: &round.puzzles[own.puzzle].id,
        name: round.puzzles[own.puzzle].name.as_deref(),
        points: own.points,
        attempts: own.attempts,
        tried: own.tried,
        right: own.right,
        share_right: fraction(own.right, own.tried),
        share_solved: fraction(own.right, own.contestants),
        verdicts: Object(|| Verdict::ALL.map(|verdict| (verdict.name(), own.count(verdict)))),
        wrong_answers: List(|| {
            own.commonest.iter().map(|wrong| Wrong {
                answer: &wrong.answer,
                contestants: wrong.contestants,
                diagnosis: wrong.diagnosis.as_ref().map(|diagnosis| diagnosis.code),
            })
        }),
    };
    let stats = Stats {
        title: &round.title,
        provisional: board.is_provisional(),
        contestants: all.first().map_or(0, |own| own.contestants),
        puzzles: List(move || all.iter().map(puzzle)),
    };
    Document::new("stats", stats)
}

/// From 0 to 1, in thousandths.
fn fraction(part: usize, whole: usize) -> Option<Points> {
    let step = Points::ONE.scaled(1, 1000).ok().filter(|_| whole > 0)?;
    Points::ONE.scaled_to(part as i64, whole as i64, step).ok()
}
