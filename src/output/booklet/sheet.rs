//! All that is printed of one puzzle, before it is set as SVG or HTML.

use std::collections::BTreeMap;

use super::svg::Art;
use super::{Booklet, Extras, board, grid, key_marks, words};
use crate::base::diagnostic::Result;
use crate::output::picture;
use crate::output::words::heading;
use crate::puzzle::drawing::{Colour, Drawing, Picture};
use crate::puzzle::grid::{Cell, Frame, names_of};
use crate::puzzle::rules::Rule;
use crate::round::{Grid, Link, Pool};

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

impl Sheet {
    pub fn new(book: &Booklet, index: usize, extras: &Extras) -> Result<Sheet> {
        let puzzle = &book.round.puzzles[index];
        let drawn = puzzle.grid.as_ref().map(|grid| draw(book, index, grid, extras));
        let Picture { figures, mut sentences, notes } = drawn.unwrap_or_default();
        if let Some(text) = &puzzle.text {
            sentences = words::paragraphs(text);
        }
        let mut art = Vec::new();
        if let Some((path, span)) = &puzzle.picture {
            art.push(Art::File(picture::embed(path, Some(span))?));
        }
        let adds_to_picture =
            extras.solution.is_some() || extras.flaw.is_some() || !extras.chains().is_empty();
        if !figures.is_empty() && (art.is_empty() || adds_to_picture) {
            art.push(Art::Drawn(figures));
        }
        Ok(Sheet {
            heading: heading(puzzle),
            points: words::points(book.round, puzzle),
            art,
            rules: sentences,
            notes,
            answer: words::answer(book.round, puzzle, extras.key),
            credit: puzzle.credit.clone(),
            flaw: extras.flaw,
        })
    }
}

pub(super) fn draw(book: &Booklet, index: usize, grid: &Grid, extras: &Extras) -> Picture {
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
    grid::draw_chains(extras.chains(), &mut drawing);
    grid::draw_digits(grid, extras, &mut drawing);
    key_marks::draw_arrows(puzzle, &mut drawing);
    if extras.solution.is_some() {
        key_marks::highlight(puzzle, &mut drawing);
    }
    drawing.finish()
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
        drawing.note(
            &here,
            format!("these hold the same digits as {} of puzzle {id}, in order.", names_of(&there)),
        );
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
