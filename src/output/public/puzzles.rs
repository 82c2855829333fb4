//! A round's statistics and, when they are revealed, its keys and solutions.

use itertools::Itertools;

use super::text::public_answer;
use super::{Mistake, PublicRound, PublicTable, PublicText, PublicView, Reveal, banners};
use crate::base::diagnostic::Result;
use crate::base::language::{Language, Phrase, phrase, say};
use crate::base::points::Points;
use crate::contest::Action;
use crate::grade::{Answer, Leaderboard, Standing, Verdict};
use crate::output::booklet::Booklet;
use crate::output::reports;
use crate::output::words::diagnosis::diagnosed;
use crate::output::words::{capitalised, heading, in_points, price};
use crate::review::stats::{PuzzleStats, stats};
use crate::round::{Group, Link, Worth};
use crate::series::Outlook;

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
#[derive(Default)]
pub(crate) struct SolvedPuzzle {
    pub title: PublicText,
    pub svg: Option<PublicText>,
    /// Its points, who solved it and what it took from a pool, or that it is void.
    pub summary: Vec<PublicText>,
    /// Each part's label and text.
    pub key: Vec<[PublicText; 2]>,
    /// What rulings accepted besides, each with its label.
    pub accepted: Vec<[PublicText; 2]>,
    /// The commonest wrong answers, each with how many sent it and its diagnosis.
    pub wrong: Vec<(PublicText, usize, Option<PublicText>)>,
    pub credit: Option<PublicText>,
}

impl<'a> PublicView<'a> {
    /// `None` for a round that was graded elsewhere.
    pub fn puzzles(&self, round: &PublicRound<'a>) -> Result<Option<Puzzles<'a>>> {
        let Some(board) = round.board else { return Ok(None) };
        let all = stats(board);
        let (own, language) = (board.round(), self.language);
        // A chain puzzle's figure is that of its best claim, which is a secret. A ladder has none.
        let has_figure = |at: usize| match own.puzzles[at].worth {
            Worth::Fixed(_) => true,
            Worth::Chains { .. } => round.reveal.is_some(),
            Worth::Ladder(group) => own.groups[group].ladder.len() == 1,
        };
        let rate = |at| (!has_figure(at)).then(|| language.say(&price(own, &own.puzzles[at])));
        let mut table = reports::stats::summary(board, &all, language, rate);
        if round.reveal.is_some() {
            table = reports::stats::with_details(table, &all);
        }
        for column in &mut table.columns {
            column.for_data = column.for_reading || round.reveal.is_some();
            // A phone needs the puzzles' names more than a terminal does.
            column.optional = (column.is_number
                && !["points", "share_solved"].contains(&&*column.header))
            .then_some(0);
        }
        let counting = || all.iter().enumerate().filter(|&(puzzle, _)| !board.is_void(puzzle));
        let difficulty = counting().filter(|(at, own)| own.contestants > 0 && has_figure(*at)).map(
            |(puzzle, own)| {
                let percent = 100.0 * own.count(Verdict::Right) as f64 / own.contestants as f64;
                (
                    PublicText::new(&board.round().puzzles[puzzle].id),
                    board.key(puzzle).points,
                    percent,
                )
            },
        );
        let book = Booklet::new(own, language);
        let solved = all.iter().enumerate().filter_map(|(at, stats)| {
            Some(solved(round.reveal?, board, (&book, language), at, stats))
        });
        let banners = banners(&Outlook::default(), round.ranking.is_provisional, language);
        Ok(Some(Puzzles {
            table: PublicTable::new(table, round.reveal).banners(banners),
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

    /// Markup for the solved grid in the file at `href`, with the cells of a mistake marked.
    pub fn marked_grid(&self, round: usize, mistake: &Mistake, href: &str) -> Option<String> {
        let PublicRound { board, pictures, .. } = &self.rounds[round];
        let board = (*board)?;
        let pictures = pictures.get_or_init(|| {
            let book = Booklet::new(board.round(), self.language);
            // A picture's fault is reported when the solutions are written.
            let picture = |at| book.solved_svg(at, board.key(at)).ok().flatten();
            (0..board.round().puzzles.len()).map(picture).collect()
        });
        let title = say!(self.language, "card-grid");
        Some(pictures[mistake.puzzle].as_ref()?.ringed(href, &title, &mistake.cells))
    }
}

impl PublicRound<'_> {
    pub fn puzzle_ids(&self) -> Vec<PublicText> {
        let puzzles = self.board.iter().flat_map(|board| &board.round().puzzles);
        puzzles.map(|puzzle| PublicText::personal(&puzzle.id)).collect()
    }
}

fn solved(
    _: Reveal,
    board: &Leaderboard,
    (book, language): (&Booklet, &Language),
    index: usize,
    stats: &PuzzleStats,
) -> Result<SolvedPuzzle> {
    let (puzzle, key) = (&board.round().puzzles[index], board.key(index));
    let say = |phrase: Phrase| PublicText::new(&language.say(&phrase));
    let part = |(at, text): (usize, &String)| {
        let label = match key.parts.len() {
            _ if puzzle.is_chains() => say!(language, "solution-best-claim"),
            1 => say!(language, "table-key"),
            _ => puzzle.part_label(at),
        };
        let cells = book.key_cells(index, at).map(|it| format!(" ({it})")).unwrap_or_default();
        [PublicText::new(&(label + &cells)), PublicText::new(text)]
    };
    let accepted = board.contest().rulings.iter().filter_map(|ruling| match &ruling.action {
        Action::Accept(target, text) if usize::from(target.puzzle) == index => {
            let label = target.label(&board.round().puzzles);
            Some((label, ruling.contestant.is_none(), public_answer(text)))
        }
        _ => None,
    });
    let accepted = accepted.unique().map(|(label, for_all, text)| {
        [say(phrase!("solution-accepted", label, for_all)), PublicText::personal(text)]
    });
    let wrong = |(answer, count): (&Answer, usize)| {
        let diagnosis = board.diagnose(answer).map(|it| diagnosed(board, index, &it));
        let diagnosis = diagnosis.map(|it| PublicText::personal(&language.say(&it)));
        (PublicText::new(public_answer(answer.text())), count, diagnosis)
    };
    let mut solved = SolvedPuzzle {
        title: say(heading(puzzle)),
        credit: puzzle.credit.as_deref().map(PublicText::new),
        ..SolvedPuzzle::default()
    };
    if let Some(ruling) = board.rulings().void(index) {
        let reason =
            language.say(&phrase!("quoted", text = &board.contest().rulings[ruling].reason));
        solved.summary = vec![say(phrase!("solution-void")), PublicText::personal(&reason)];
        return Ok(solved);
    }
    let (right, count) = (stats.count(Verdict::Right), stats.contestants);
    let points = capitalised(&language.say(&price(board.round(), puzzle)));
    let mut summary = vec![phrase!("solution-summary", points, right, count)];
    summary.extend(
        puzzle.is_chains().then(|| phrase!("solution-best", points = in_points(key.points))),
    );
    summary.extend(key.assigned.iter().map(|name| {
        let is_value =
            |group: &&Group| matches!(&group.link, Some(Link::Pool(pool)) if pool.is_of_values);
        let groups = board.round().groups.iter().filter(is_value);
        let is_value = groups.flat_map(|group| &group.puzzles).contains(&index);
        phrase!(if is_value { "solution-value" } else { "solution-rule" }, name)
    }));
    Ok(SolvedPuzzle {
        svg: book.solved_svg(index, key)?.map(|it| PublicText::new(&it.text)),
        summary: summary.into_iter().map(say).collect(),
        key: key.parts.iter().enumerate().map(part).collect(),
        accepted: accepted.collect(),
        wrong: stats.commonest().map(wrong).collect(),
        ..solved
    })
}
