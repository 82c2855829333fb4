//! What `placement` and `figure-sum` share: their pictures, and a plain search for where they lie.

use itertools::iproduct;

use super::Spec;
use crate::base::fields::{Field, TextFault, all};
use crate::puzzle::grid::{Board, Cell, MOST_ROWS};
use crate::puzzle::solver::{Piece, Placing};

/// What the solver has room for.
const MOST_CELLS: usize = 256;

/// A picture such as `"39/5."`, row by row, with `None` for a blank.
pub(super) type Pattern<T> = Vec<Vec<Option<T>>>;

/// Reads pictures, and refuses more cells than the grid has room for.
pub(super) fn read_pictures<T>(
    field: Field,
    spec: &Spec,
    read: impl Fn(char) -> Result<Option<T>, &'static str>,
) -> Option<Vec<Pattern<T>>> {
    let (board, room) = (spec.board, spec.board.cells().len());
    spec.finds_neighbours("type")?;
    spec.is_for(&format!("boards of up to {MOST_CELLS} cells"), room <= MOST_CELLS)?;
    let pictures = all(field.one_or_more().into_iter().map(|it| read_picture(it, board, &read)))?;
    let cells = pictures.iter().flatten().flatten().flatten().count();
    if cells > room {
        let cause = format!("these have {cells} cells, and the grid has room for {room}");
        return field.error(cause, "check the pictures");
    }
    Some(pictures)
}

fn read_picture<T>(
    field: Field,
    board: &Board,
    read: impl Fn(char) -> Result<Option<T>, &'static str>,
) -> Option<Pattern<T>> {
    let (text, mut rows) = (field.text()?, vec![Vec::new()]);
    for (at, c) in text.char_indices() {
        if c == '/' || c == '\n' {
            rows.retain(|row| !row.is_empty());
            rows.push(Vec::new());
        } else if !c.is_whitespace() {
            let stray = |hint| {
                TextFault::new(at..at + c.len_utf8(), format!("a picture cannot have `{c}`"), hint)
            };
            rows.last_mut()?
                .push(read(c).map_or_else(|hint| field.text_faults([stray(hint)]), Some)?);
        }
        if rows.len() > MOST_ROWS + 1 {
            break;
        }
    }
    rows.retain(|row| !row.is_empty());
    if rows.iter().flatten().all(Option::is_none) {
        field.error("this picture is empty", "draw it row by row, with `/` between the rows")
    } else if rows.len().max(rows[0].len()) > board.height.max(board.width) {
        field.error(
            format!("this picture does not fit in a {board} grid"),
            "put `/` between its rows",
        )
    } else if rows.iter().any(|row| row.len() != rows[0].len()) {
        field.error("this picture's rows differ in length", "fill them out with `.` for a blank")
    } else {
        Some(rows)
    }
}

/// The picture's filled cells, at each place where it is on the paper and they are on the board.
pub(super) fn shifts<T: Copy>(
    picture: &[Vec<Option<T>>],
    board: &Board,
) -> impl Iterator<Item = Vec<(Cell, T)>> {
    let (height, width) = (picture.len(), picture[0].len());
    let tops = 0..(board.height + 1).saturating_sub(height);
    iproduct!(tops, 0..(board.width + 1).saturating_sub(width)).filter_map(move |(top, left)| {
        let filled = iproduct!(0..height, 0..width)
            .filter_map(|(row, column)| Some((row, column, picture[row][column]?)));
        filled.map(|(row, column, it)| Some((board.cell(top + row, left + column)?, it))).collect()
    })
}

/// Some cells, and the sum that those of them under a piece must make.
pub(super) type Clue = (Vec<Cell>, i64);

/// The cells under each piece, if all can lie at once and meet the clues.
pub(super) fn arrange(
    pieces: &[Piece],
    clues: &[Clue],
    value: &dyn Fn(Cell) -> i64,
) -> Option<Vec<Vec<Cell>>> {
    let search = Search { clues, value };
    let open: Vec<Vec<_>> = pieces.iter().map(|piece| piece.iter().collect()).collect();
    search.place(open, &clues.iter().map(|&(_, sum)| sum).collect::<Vec<_>>())
}

struct Search<'a> {
    clues: &'a [Clue],
    value: &'a dyn Fn(Cell) -> i64,
}

impl Search<'_> {
    fn share(&self, placing: &Placing, clue: usize) -> i64 {
        self.clues[clue]
            .0
            .iter()
            .filter(|cell| placing.covers.contains(cell))
            .map(|&cell| (self.value)(cell))
            .sum()
    }

    /// `open` holds the ways left for each piece still to place, and `needs` what each clue lacks.
    fn place(&self, mut open: Vec<Vec<&Placing>>, needs: &[i64]) -> Option<Vec<Vec<Cell>>> {
        for ways in &mut open {
            ways.retain(|way| (0..needs.len()).all(|clue| self.share(way, clue) <= needs[clue]));
        }
        if open.is_empty() {
            return needs.iter().all(|&need| need == 0).then(Vec::new);
        }
        for (piece, way) in self.fewest_choices(&open, needs) {
            let clashes = |other: &Placing| {
                other
                    .covers
                    .iter()
                    .any(|cell| way.covers.contains(cell) || way.keeps_clear.contains(cell))
            };
            let others = open.iter().enumerate().filter(|&(other, _)| other != piece);
            let rest = others
                .map(|(_, ways)| ways.iter().copied().filter(|other| !clashes(other)).collect());
            let needs: Vec<_> =
                (0..needs.len()).map(|clue| needs[clue] - self.share(way, clue)).collect();
            if let Some(mut found) = self.place(rest.collect(), &needs) {
                found.push(way.covers.clone());
                return Some(found);
            }
            // Nor can a piece with the very same ways lie there.
            let same = |a: &[&Placing], b: &[&Placing]| {
                a.iter().map(|way| &way.covers).eq(b.iter().map(|way| &way.covers))
            };
            let tried = open[piece].clone();
            for ways in open.iter_mut().filter(|ways| same(ways, &tried)) {
                ways.retain(|other| other.covers != way.covers);
            }
        }
        None
    }

    /// The shortest list of moves of which one must be right: a piece's ways, or a clue's.
    fn fewest_choices<'a>(
        &self,
        open: &[Vec<&'a Placing>],
        needs: &[i64],
    ) -> Vec<(usize, &'a Placing)> {
        let moves = |piece: usize| open[piece].iter().map(move |&way| (piece, way));
        let by_piece = (0..open.len()).map(|piece| moves(piece).collect());
        let by_clue = (0..needs.len()).filter(|&clue| needs[clue] > 0).map(|clue| {
            (0..open.len()).flat_map(moves).filter(|(_, way)| self.share(way, clue) > 0).collect()
        });
        by_piece.chain(by_clue).min_by_key(Vec::len).unwrap_or_default()
    }
}
