//! All that is printed of one puzzle, before it is set as SVG or HTML.

use std::collections::BTreeMap;

use super::svg::Art;
use super::{Booklet, Extras, board, grid, key_marks, words};
use crate::base::diagnostic::Result;
use crate::base::language::{Phrase, phrase};
use crate::output::picture;
use crate::output::words::heading;
use crate::puzzle::drawing::{Colour, Drawing, Picture, Role, point};
use crate::puzzle::grid::{Cell, Frame, names_of};
use crate::puzzle::rules::Rule;
use crate::round::{Grid, Link, Pool, Puzzle};

pub(super) struct Sheet {
    pub heading: String,
    pub points: String,
    /// The setter's picture, or our drawing, or both when ours has the solution. Where there is
    /// room for one, the last is shown.
    pub art: Vec<Art>,
    pub rules: Vec<String>,
    /// Clues that only words can give.
    pub notes: Vec<String>,
    /// What to send, or what the key is.
    pub answer: Vec<String>,
    pub credit: Option<String>,
    pub flaw: Option<&'static str>,
}

/// The side, in cells, of a setter's picture of something that is no grid.
const FILE_SIDE: f64 = 10.0;

impl Sheet {
    pub fn new(book: &Booklet, index: usize, extras: &Extras) -> Result<Sheet> {
        let (puzzle, say) = (&book.round.puzzles[index], |it: &Phrase| book.language.say(it));
        let drawing = puzzle.grid.as_ref().map(|grid| draw(book, index, grid, extras));
        let mut art = Vec::new();
        if let Some((path, span)) = &puzzle.picture {
            let has_margin = drawing.as_ref().is_some_and(|it| it.1);
            art.push(own_picture(puzzle, picture::embed(path, Some(span))?, has_margin));
        }
        let Picture { figures, sentences } = drawing.map(|it| it.0.finish()).unwrap_or_default();
        let adds_to_picture =
            extras.solution.is_some() || extras.flaw.is_some() || !extras.chains().is_empty();
        let is_drawn = !figures.is_empty() && (art.is_empty() || adds_to_picture);
        art.extend(is_drawn.then_some(Art { figures, file: None }));
        let printed = sentences
            .iter()
            .filter(|it| it.1 == Role::Note && is_drawn || !is_replaced(puzzle, it.1));
        let (notes, rules): (Vec<_>, Vec<_>) = printed.partition(|it| it.1 == Role::Note);
        let text = puzzle.text.iter().flat_map(|text| words::paragraphs(text));
        Ok(Sheet {
            heading: say(&heading(puzzle)),
            points: say(&words::points(book.round, puzzle)),
            art,
            rules: text.chain(rules.iter().map(|it| say(&it.0))).collect(),
            notes: notes.iter().map(|it| say(&it.0)).collect(),
            answer: words::answer(book.round, puzzle, extras.key).iter().map(say).collect(),
            credit: puzzle.credit.clone(),
            flaw: extras.flaw,
        })
    }
}

/// Whether the setter's own `text` or `picture` stands in for such a sentence.
pub(super) fn is_replaced(puzzle: &Puzzle, role: Role) -> bool {
    match role {
        Role::Sign | Role::Label => puzzle.text.is_some(),
        Role::Condition | Role::Clue => false,
        Role::Note => {
            puzzle.picture.is_some() && puzzle.grid.iter().any(|it| it.board.is_one_grid())
        }
    }
}

/// A picture of a square grid and nothing else takes the key's arrows. In any other, nothing says
/// where the rows lie, so the arrows go on a small plan beside it.
fn own_picture(puzzle: &Puzzle, address: String, has_margin: bool) -> Art {
    let Some(grid) = puzzle.grid.as_ref().filter(|_| !puzzle.key.is_empty()) else {
        return Art { figures: Vec::new(), file: Some((address, point(0.0, 0.0), FILE_SIDE)) };
    };
    let mut drawing = Drawing::new(&grid.board, &grid.symbols);
    key_marks::draw_arrows(puzzle, &mut drawing);
    let side = grid.board.width.max(grid.board.height) as f64;
    let (corner, side) = if grid.board.is_one_grid() && !has_margin {
        (point(0.0, 0.0), side)
    } else {
        board::draw_lines(&mut drawing);
        (point(-2.5 * side - 3.0, 0.0), 2.5 * side)
    };
    Art { figures: drawing.finish().figures, file: Some((address, corner, side)) }
}

/// With whether any clue stands outside the grid.
pub(super) fn draw(book: &Booklet, index: usize, grid: &Grid, extras: &Extras) -> (Drawing, bool) {
    let puzzle = &book.round.puzzles[index];
    let mut drawing = Drawing::new(&grid.board, &grid.symbols);
    let link = book.links[index].and_then(|(group, member)| Some((group.link.as_ref()?, member)));
    let pooled = match link {
        Some((Link::Pool(pool), member)) => Some(pooled_rules(pool, member, extras)),
        _ => None,
    };
    let has_rules = !grid.rules.is_empty() || pooled.is_some();
    words::basics(puzzle, grid, has_rules).into_iter().for_each(|sentence| drawing.say(sentence));
    board::draw_lines(&mut drawing);
    // A setter's picture shows the houses in their true shape.
    if let (Frame::Houses(houses), None) = (&grid.board.frame, &puzzle.picture) {
        board::draw_houses(houses, &mut drawing);
    }
    grid.marks.iter().for_each(|(mark, cells)| drawing.decorate(mark, cells));
    for rule in grid.rules.iter().chain(pooled.unwrap_or_default()) {
        rule.show(&mut drawing);
        if let Some(solution) = extras.solution {
            rule.reveal(solution, &mut drawing);
        }
    }
    if let Some((Link::SharedCells(sets), _)) = link {
        draw_shared(book, index, sets, &mut drawing);
    }
    let has_margin = drawing.has_margin();
    grid::draw_chains(extras.chains(), &mut drawing);
    grid::draw_digits(grid, extras, &mut drawing);
    key_marks::draw_arrows(puzzle, &mut drawing);
    if extras.solution.is_some() {
        key_marks::highlight(puzzle, &mut drawing);
    }
    (drawing, has_margin)
}

/// What may be drawn of a pool: a value pool's signs, which are the same for every value, and a
/// rule pool's entry only once it is solved.
fn pooled_rules<'a>(pool: &'a Pool, member: usize, extras: &Extras) -> &'a [Box<dyn Rule>] {
    if pool.is_of_values {
        return pool.rules(member, 0);
    }
    let assigned = extras.key.and_then(|key| key.assigned.as_ref());
    let named = (0..pool.names.len()).filter(|&entry| Some(&pool.names[entry]) == assigned);
    let fits = |rules: &&[Box<dyn Rule>]| {
        extras.solution.is_some_and(|grid| rules.iter().all(|rule| rule.holds(grid)))
    };
    named.map(|entry| pool.rules(member, entry)).find(fits).unwrap_or_default()
}

fn draw_shared(book: &Booklet, index: usize, sets: &[Vec<(usize, Cell)>], drawing: &mut Drawing) {
    let mut by_puzzle = BTreeMap::<usize, (Vec<Cell>, Vec<Cell>)>::new();
    for set in sets {
        let Some(&own) = set.iter().find(|&&(puzzle, _)| puzzle == index) else { continue };
        for &(puzzle, cell) in set.iter().filter(|&&other| other != own) {
            let (here, there) = by_puzzle.entry(puzzle).or_default();
            here.push(own.1);
            there.push(cell);
        }
    }
    for (puzzle, (here, there)) in by_puzzle {
        let id = &book.round.puzzles[puzzle].id;
        drawing.shade(&here, Colour(0xececec));
        drawing.note(&here, phrase!("shared-means", cells = names_of(&there), id));
    }
}

/// A rule pool's entry on an empty grid, as its `member`th puzzle would have it.
pub(super) fn draw_entry(pool: &Pool, member: usize, entry: usize, grid: &Grid) -> Picture {
    let mut drawing = Drawing::new(&grid.board, &grid.symbols);
    pool.rules(member, entry).iter().for_each(|rule| rule.show(&mut drawing));
    if !drawing.is_blank() {
        board::draw_lines(&mut drawing);
    }
    drawing.finish()
}
