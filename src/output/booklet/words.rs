//! The booklet's own sentences. A rule's are in its file.

use itertools::Itertools;

use crate::base::language::{Phrase, phrase};
use crate::base::text::fold;
use crate::keys::Key;
use crate::output::words::{ladder, price};
use crate::puzzle::grid::{Board, Cell, Frame, Symbols};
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

/// What stands beside its heading. A ladder's figures stand above its group.
pub(super) fn points(round: &Round, puzzle: &Puzzle) -> Phrase {
    match puzzle.worth {
        Worth::Ladder(group) if round.groups[group].ladder.len() > 1 => phrase!("group-points"),
        _ => price(round, puzzle),
    }
}

/// Rows and columns are counted from 0.
pub(super) fn cell(row: usize, column: usize) -> Phrase {
    phrase!("cell", row = row + 1, column = column + 1)
}

/// What holds before any extra rule.
pub(super) fn basics(puzzle: &Puzzle, grid: &Grid, has_rules: bool) -> Vec<Phrase> {
    if puzzle.is_chains() {
        return vec![phrase!("chains"), phrase!("chains-steps"), phrase!("chains-points")];
    }
    let size = grid.board.values;
    let is_digits = size <= 9 && grid.symbols == Symbols::standard(size);
    let symbols = match is_digits {
        true => phrase!("fill-digits", size),
        false => phrase!("fill-symbols", list = grid.symbols.chars().iter().join(", ")),
    };
    let board = &grid.board;
    let lines = match board.frame {
        Frame::Houses(_) => "houses",
        _ if board.boxes.is_some() => "boxes",
        _ => "lines",
    };
    let mut sentences = vec![match &board.frame {
        Frame::Grid => phrase!("fill-grid", symbols, lines),
        Frame::Grids(corners) => {
            phrase!("fill-grids", count = corners.len(), size = board.size, symbols, lines)
        }
        Frame::Houses(_) => phrase!("fill-houses", symbols),
    }];
    if board.holes.iter().any(|&square| !board.is_blank(square)) {
        sentences.push(phrase!("holes"));
    }
    if !board.splits.is_empty() {
        sentences.push(phrase!("split-cells"));
    }
    if board.houses().iter().any(|house| house.len() < size) {
        sentences.push(phrase!("short-houses", lines, size));
    }
    if has_rules && !is_digits {
        sentences.push(match grid.symbols.misleading_digit() {
            None => phrase!("symbols-count", size),
            Some(_) => phrase!("symbols-rise"),
        });
    }
    sentences
}

/// What ties a group's puzzles together.
pub(super) fn link(round: &Round, group: &Group) -> Vec<Phrase> {
    let ids = group.puzzles.iter().map(|&index| &round.puzzles[index].id).join(", ");
    let tie = group.link.as_ref().map(|link| match link {
        Link::DistinctCells => {
            phrase!("group-distinct")
        }
        Link::SharedCells(_) => phrase!("group-shared"),
        Link::Pool(pool) => {
            let names = pool.sorted().into_iter().map(|entry| &pool.names[entry]).join(", ");
            phrase!(if pool.is_of_values { "group-values" } else { "group-rules" }, names)
        }
    });
    let tie = tie.map(|link| phrase!("group", ids, link));
    let ladder = ladder(&group.ladder).map(|ladder| phrase!("group-ladder", ladder));
    tie.into_iter().chain(ladder).collect()
}

/// What to send or, with its `key`, what should have been sent.
pub(super) fn answer(round: &Round, puzzle: &Puzzle, key: Option<&Key>) -> Vec<Phrase> {
    let label = |part| puzzle.part_label(part);
    if let Some(key) = key {
        let parts = key.parts.iter().enumerate();
        let parts = parts.map(|(at, part)| format!("{}: {part}", label(at)).into());
        return parts.chain(key.assigned.iter().map(|name| phrase!("takes", name))).collect();
    }
    match (puzzle.key.len(), puzzle.answer.len()) {
        _ if puzzle.is_chains() => vec![chain_format(puzzle)],
        (0, parts @ 2..) if !round.settings.scoring.marks => {
            vec![phrase!("answer-parts", labels = (0..parts).map(label).join(", "))]
        }
        (parts, _) => {
            let part = |at| phrase!("key-part", label = label(at), cells = key_cells(puzzle, at));
            (0..parts).map(part).collect()
        }
    }
}

/// Its example is made from the symbols alone, so that it is no hint.
fn chain_format(puzzle: &Puzzle) -> Phrase {
    let digits = puzzle.grid.as_ref().map(|grid| grid.symbols.spell([4, 1, 3]));
    phrase!("chains-answer", digits = digits.unwrap_or_default())
}

/// Which cells one part of the key reads.
pub(super) fn key_cells(puzzle: &Puzzle, part: usize) -> Phrase {
    let KeyPart { text, cells } = &puzzle.key[part];
    let (text, first, last) = (fold(text), cells[0], cells[cells.len() - 1]);
    let number = |word| text.strip_prefix(word).and_then(|rest| rest.trim().parse::<u8>().ok());
    let in_words = |it: Cell| cell(it.row(), it.column());
    let is_straight = |board: &Board| board.way_along(cells).is_some();
    match (&text.split_whitespace().collect::<Vec<_>>()[..], number("box")) {
        _ if number("row").is_some() => phrase!("key-row", row = first.row() + 1),
        _ if number("column").is_some() => phrase!("key-column", column = first.column() + 1),
        (_, Some(number)) => phrase!("key-box", number),
        (["diagonal", "down"], _) => phrase!("key-diagonal-down"),
        (["diagonal", "up"], _) => phrase!("key-diagonal-up"),
        _ if cells.len() == 1 => phrase!("key-cell", cell = in_words(first)),
        _ if puzzle.grid.iter().any(|grid| is_straight(&grid.board))
            && last.is_half() == last.is_larger_half() =>
        {
            phrase!("key-line", first = in_words(first), last = in_words(last))
        }
        _ => phrase!("key-cells", count = cells.len()),
    }
}
