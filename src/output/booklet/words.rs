//! The booklet's own sentences. A rule's are in its file.

use itertools::Itertools;

use crate::base::points::Points;
use crate::base::text::{fold, list};
use crate::keys::Key;
use crate::output::words::in_points;
use crate::puzzle::grid::{Board, Frame, Symbols};
use crate::round::{Grid, Group, KeyPart, Link, Puzzle, Round, Worth};

/// A setter's text: a blank line starts a paragraph.
pub(super) fn paragraphs(text: &str) -> Vec<String> {
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    lines
        .split(|line| line.is_empty())
        .filter(|lines| !lines.is_empty())
        .map(|lines| lines.join(" "))
        .collect()
}

pub(super) fn points(round: &Round, puzzle: &Puzzle) -> String {
    match puzzle.worth {
        Worth::Fixed(points) => in_points(points),
        Worth::Chains { per_cell, over: 0 } => format!("{} for each cell", in_points(per_cell)),
        Worth::Chains { per_cell, over } => {
            format!("{} for each cell over {over}", in_points(per_cell))
        }
        Worth::Ladder(group) => match &round.groups[group].ladder[..] {
            [points] => in_points(*points),
            _ => "group points".to_owned(),
        },
    }
}

pub(super) fn ladder(figures: &[Points]) -> Option<String> {
    Some(match figures {
        [] => return None,
        [each] => format!("{} for each one solved", in_points(*each)),
        [first, between @ .., last] => {
            let between: String = between.iter().map(|points| format!("then {points}, ")).collect();
            format!(
                "{} for the first one solved, whichever it is, {between}then {last} for \
                     each further one",
                in_points(*first)
            )
        }
    })
}

/// What holds before any extra rule.
pub(super) fn basics(puzzle: &Puzzle, grid: &Grid, has_rules: bool) -> Vec<String> {
    if puzzle.is_chains() {
        return vec![
            "Find two or more chains of cells that all read the same digits in the \
                 same order."
                .into(),
            "A chain steps between cells that share a side. No cell is used twice, \
                 in one chain or in two."
                .into(),
            "Points are for the cells of all your chains together.".into(),
        ];
    }
    let size = grid.board.values;
    let is_digits = size <= 9 && grid.symbols == Symbols::standard(size);
    let symbols = if is_digits {
        format!("the digits 1 to {size}")
    } else {
        format!("the symbols {}", grid.symbols.chars().iter().join(", "))
    };
    let board = &grid.board;
    let lines = if board.boxes.is_some() { "row, column or box" } else { "row or column" };
    let mut sentences = vec![match &board.frame {
        Frame::Grid => format!("Fill the grid with {symbols}, so that none repeats in a {lines}."),
        Frame::Grids(corners) => format!(
            "Fill the {} grids of {1}×{1} with {symbols}, so that none repeats in a {lines} of any \
             one grid. Where grids overlap, they share their cells.",
            corners.len(),
            board.size
        ),
        Frame::Houses(_) => {
            format!("Fill the cells with {symbols}, so that none repeats in a house.")
        }
    }];
    if board.holes.iter().any(|&square| !board.is_blank(square)) {
        sentences.push("Black cells stay empty. Answers, and clues that look along a line, skip them, but the \
             cells on two sides of one are not neighbours.".into());
    }
    if !board.splits.is_empty() {
        sentences.push(
            "A cell with a slash holds two digits, the smaller above the slash. It is read as \
             both, the smaller first, in whichever direction."
                .into(),
        );
    }
    if board.houses().iter().any(|house| house.len() < size) {
        let house = if board.corners().is_empty() { "house" } else { lines };
        sentences.push(format!("A {house} with fewer than {size} cells leaves some digits out."));
    }
    if has_rules && !is_digits {
        sentences.push(match grid.symbols.misleading_digit() {
            None => format!("In that order, they count as the digits 1 to {size} in the rules."),
            Some(_) => "In that order, they go from the lowest to the highest.".into(),
        });
    }
    sentences
}

/// What ties a group's puzzles together.
pub(super) fn link(round: &Round, group: &Group) -> Vec<String> {
    let ids = list(group.puzzles.iter().map(|&index| &round.puzzles[index].id));
    let tie = group.link.as_ref().map(|link| match link {
        Link::DistinctCells => {
            "No two of their grids have the same digit in the same cell.".to_owned()
        }
        Link::SharedCells(_) => "They share the digits in their marked cells.".to_owned(),
        Link::Pool(pool) => {
            let names = pool.sorted().into_iter().map(|entry| &pool.names[entry]).join(", ");
            let what = if pool.is_of_values { "values" } else { "extra rules" };
            format!(
                "Each grid takes one of these {what}, and no two take the same one: \
                 {names}. Which is whose is for you to find."
            )
        }
    });
    let tie = tie.map(|tie| format!("Puzzles {ids} are solved together. {tie}"));
    tie.into_iter()
        .chain(ladder(&group.ladder).map(|ladder| format!("They earn {ladder}.")))
        .collect()
}

/// What to send or, with its `key`, what should have been sent.
pub(super) fn answer(round: &Round, puzzle: &Puzzle, key: Option<&Key>) -> Vec<String> {
    if let Some(key) = key {
        let parts = key
            .parts
            .iter()
            .enumerate()
            .map(|(n, part)| format!("{}: {part}", puzzle.part_label(n)));
        return parts.chain(key.assigned.iter().map(|name| format!("Takes: {name}"))).collect();
    }
    if puzzle.is_chains() {
        return vec![
            "Answer: the number of chains, an x, then the digits of one chain from its start."
                .into(),
        ];
    }
    let label = |part| puzzle.part_label(part);
    match (puzzle.key.len(), puzzle.answer.len()) {
        (0, parts @ 2..) if !round.settings.scoring.marks => {
            vec![format!("The answer's parts are {}.", list((0..parts).map(label)))]
        }
        _ => puzzle
            .key
            .iter()
            .enumerate()
            .map(|(n, part)| {
                format!(
                    "{}: {}",
                    label(n),
                    cells(part, puzzle.grid.as_ref().map(|grid| &grid.board))
                )
            })
            .collect(),
    }
}

fn cells(part: &KeyPart, board: Option<&Board>) -> String {
    let text = fold(&part.text);
    let is_whole =
        |word| text.strip_prefix(word).is_some_and(|rest| rest.trim().parse::<u8>().is_ok());
    let (first, last) = (part.cells[0], part.cells[part.cells.len() - 1]);
    let in_words = |cell: crate::puzzle::grid::Cell| {
        format!("row {}, column {}", cell.row() + 1, cell.column() + 1)
    };
    match text.split_whitespace().collect::<Vec<_>>()[..] {
        _ if is_whole("row") => format!("row {}, left to right", first.row() + 1),
        _ if is_whole("column") => format!("column {}, top to bottom", first.column() + 1),
        _ if is_whole("box") => format!("{text}, row by row"),
        ["diagonal", "down"] => "diagonal, from top left".into(),
        ["diagonal", "up"] => "diagonal, from bottom left".into(),
        _ if part.cells.len() == 1 => format!("the cell in {}", in_words(first)),
        _ if board.and_then(|board| board.way_along(&part.cells)).is_some()
            && last.is_half() == last.is_larger_half() =>
        {
            format!("from {} to {}", in_words(first), in_words(last))
        }
        _ => format!("its {} marked cells, in the order of their numbers", part.cells.len()),
    }
}
