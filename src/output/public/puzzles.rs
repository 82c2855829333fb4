//! A round's statistics and, when they are revealed, its keys and solutions.

use super::text::public_answer;
use super::{PublicRound, PublicTable, PublicText, PublicView, Reveal};
use crate::base::diagnostic::Result;
use crate::base::points::Points;
use crate::base::text::counted;
use crate::grade::{Answer, Leaderboard, Standing, Verdict};
use crate::output::booklet::Booklet;
use crate::output::reports;
use crate::output::words::diagnosis::diagnosed;
use crate::output::words::heading;
use crate::review::stats::{PuzzleStats, stats};

/// How the field did on a round's puzzles.
pub(crate) struct Puzzles<'a> {
    pub table: PublicTable<'a>,
    /// Of those with a rank, in table order.
    pub totals: Vec<Points>,
    /// How many answers were right, and how many were tried.
    pub right_of_tried: (usize, usize),
    /// For each puzzle that counts: its id, its points, and the percentage who solved it.
    pub difficulty: Vec<(PublicText, Points, f64)>,
    /// Empty unless they are revealed.
    pub solved: Vec<SolvedPuzzle>,
}

/// One puzzle with its key.
pub(crate) struct SolvedPuzzle {
    pub id: PublicText,
    pub title: PublicText,
    pub svg: Option<PublicText>,
    pub summary: String,
    /// Each part's label and text.
    pub key: Vec<[PublicText; 2]>,
    /// The commonest wrong answers, each with how many sent it and its diagnosis.
    pub wrong: Vec<(PublicText, usize, Option<PublicText>)>,
    pub credit: Option<PublicText>,
}

impl<'a> PublicView<'a> {
    /// `None` for a round that was graded elsewhere.
    pub fn puzzles(&self, round: &PublicRound<'a>) -> Result<Option<Puzzles<'a>>> {
        let Some(board) = round.board else { return Ok(None) };
        let all = stats(board);
        let mut table = match round.reveal {
            Some(Reveal) => reports::stats::tables(board, &all).swap_remove(0),
            None => reports::stats::summary(board, &all, false),
        };
        for column in &mut table.columns {
            column.for_data = column.for_reading || round.reveal.is_some();
            // A phone needs the puzzles' names more than a terminal does.
            column.optional = (column.is_number
                && !["points", "share_solved"].contains(&&*column.header))
            .then_some(0);
        }
        let counting = || all.iter().enumerate().filter(|&(puzzle, _)| !board.is_void(puzzle));
        // A chain puzzle's points are those of its best claim, which is a secret.
        let has_points =
            |at: usize| round.reveal.is_some() || !board.round().puzzles[at].is_chains();
        let difficulty = counting().filter(|(at, own)| own.contestants > 0 && has_points(*at)).map(
            |(puzzle, own)| {
                let percent = 100.0 * own.count(Verdict::Right) as f64 / own.contestants as f64;
                (
                    PublicText::new(&board.round().puzzles[puzzle].id),
                    board.key(puzzle).points,
                    percent,
                )
            },
        );
        let book = Booklet::new(board.round());
        let solved = counting()
            .filter_map(|(puzzle, own)| Some(solved(round.reveal?, board, &book, puzzle, own)));
        Ok(Some(Puzzles {
            table: PublicTable::new(table, round.reveal),
            totals: board
                .standings()
                .filter(|it| it.place.rank.is_some())
                .map(Standing::total)
                .collect(),
            right_of_tried: (
                all.iter().map(|it| it.count(Verdict::Right)).sum(),
                all.iter().map(|it| it.tried).sum(),
            ),
            difficulty: difficulty.collect(),
            solved: solved.collect::<Result<_>>()?,
        }))
    }
}

fn solved(
    _: Reveal,
    board: &Leaderboard,
    book: &Booklet,
    index: usize,
    stats: &PuzzleStats,
) -> Result<SolvedPuzzle> {
    let (puzzle, key) = (&board.round().puzzles[index], board.key(index));
    let part = |(at, text): (usize, &String)| {
        let label = if key.parts.len() == 1 { "Key".into() } else { puzzle.part_label(at) };
        let cells = puzzle.key.get(at).map(|part| format!(" ({})", part.text)).unwrap_or_default();
        [PublicText::new(&(label + &cells)), PublicText::new(text)]
    };
    let wrong = |(answer, count): (&Answer, usize)| {
        let diagnosis =
            board.diagnose(answer).map(|it| PublicText::personal(&diagnosed(board, index, &it)));
        (PublicText::new(public_answer(answer.text())), count, diagnosis)
    };
    let (right, everyone) = (stats.count(Verdict::Right), counted(stats.contestants, "contestant"));
    Ok(SolvedPuzzle {
        id: PublicText::personal(&puzzle.id),
        title: PublicText::new(&heading(puzzle)),
        svg: book.solved_svg(index, key)?.as_deref().map(PublicText::new),
        summary: format!("{} points. Solved by {right} of {everyone}.", key.points),
        key: key.parts.iter().enumerate().map(part).collect(),
        wrong: stats.commonest().map(wrong).collect(),
        credit: puzzle.credit.as_deref().map(PublicText::new),
    })
}
