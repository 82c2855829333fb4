//! Plain checks of full grids. They share no code with the solver, so no key rests on it alone.

use super::model::{Member, Model, Suspect};
use crate::puzzle::grid::{Cell, Solution};
use crate::round::Link;

/// One way in which full grids fail their puzzles. Members go by their position in the model.
#[derive(Clone, Copy, Debug)]
pub(super) enum Breach {
    Suspect(usize, Suspect),
    /// Two cells of a house hold one value.
    Repeat(usize, Cell, Cell),
    /// The halves of a split cell are the wrong way round.
    Halves(usize, Cell, Cell),
    PoolEntry(usize),
    Link((usize, Cell), (usize, Cell)),
}

/// Everything that is wrong with `grids`, which hold a grid for each member.
pub(super) fn audit(model: &Model, grids: &[Solution]) -> Vec<Breach> {
    let mut breaches = Vec::new();
    for (position, (member, grid)) in model.members.iter().zip(grids).enumerate() {
        let givens = member.givens().filter(|&(cell, given)| grid[cell] != given);
        breaches.extend(givens.map(|(cell, _)| Breach::Suspect(position, Suspect::Given(cell))));
        breaches.extend(repeats(member, grid).map(|(a, b)| Breach::Repeat(position, a, b)));
        let halves = member.grid.board.halves().filter(|&(a, b)| grid[a] >= grid[b]);
        breaches.extend(halves.map(|(a, b)| Breach::Halves(position, a, b)));
        let rules = member.rules().filter(|(_, rule)| !rule.holds(grid));
        breaches.extend(rules.map(|(rule, _)| Breach::Suspect(position, Suspect::Rule(rule))));
        if !member.pooled.iter().all(|rule| rule.holds(grid)) {
            breaches.push(Breach::PoolEntry(position));
        }
    }
    match model.link {
        Some(Link::DistinctCells) => {
            for cell in model.members[0].grid.board.cells() {
                let clash = first_repeat(0..grids.len(), |position| grids[position][cell]);
                breaches.extend(clash.map(|(a, b)| Breach::Link((a, cell), (b, cell))));
            }
        }
        Some(Link::SharedCells(sets)) => {
            let value = |(position, cell): (usize, Cell)| grids[position][cell];
            for set in sets.iter().map(|set| model.present(set)) {
                let odd_one = set.iter().find(|&&other| value(other) != value(set[0]));
                breaches.extend(odd_one.map(|&other| Breach::Link(set[0], other)));
            }
        }
        Some(Link::Pool(_)) | None => {}
    }
    breaches
}

fn repeats(member: &Member, grid: &Solution) -> impl Iterator<Item = (Cell, Cell)> {
    let houses = member.grid.board.houses().iter();
    houses.filter_map(|house| first_repeat(house.iter().copied(), |cell| grid[cell]))
}

fn first_repeat<T: Copy>(
    mut places: impl Iterator<Item = T>,
    value: impl Fn(T) -> u8,
) -> Option<(T, T)> {
    let mut seen = [None; 17];
    places.find_map(|place| Some((seen[usize::from(value(place))].replace(place)?, place)))
}

impl Breach {
    /// The position of the member that it is found in.
    pub fn member(self) -> usize {
        match self {
            Breach::Suspect(at, _) | Breach::Repeat(at, ..) | Breach::PoolEntry(at) => at,
            Breach::Halves(at, ..) | Breach::Link((at, _), _) => at,
        }
    }

    /// What the grid does wrong, to follow "the solution".
    pub fn describe(self, model: &Model, grids: &[Solution]) -> String {
        let member = &model.members[self.member()];
        let held = |at: usize, cell| model.members[at].grid.symbols.spell([grids[at][cell]]);
        match self {
            Breach::Suspect(at, Suspect::Given(cell)) => {
                let given = member.grid.givens[member.grid.board.index(cell)];
                let given = member.grid.symbols.spell(given);
                format!("has {} in {cell}, where the given is {given}", held(at, cell))
            }
            Breach::Suspect(_, clue) => format!("breaks {}", clue.describe(member)),
            Breach::Repeat(at, a, b) => format!("has {} in both {a} and {b}", held(at, a)),
            Breach::Halves(_, a, b) => format!("has no smaller value in {a} than in {b}"),
            Breach::PoolEntry(_) => "breaks its entry of the pool".into(),
            Breach::Link((a, cell), (b, other)) => format!(
                "has {} in {cell}, and puzzle {} has {} in {other}, against the group's link",
                held(a, cell),
                model.members[b].puzzle.id,
                held(b, other),
            ),
        }
    }
}

impl Suspect {
    pub fn describe(self, member: &Member) -> String {
        match self {
            Suspect::Given(cell) => {
                let given = member.grid.givens[member.grid.board.index(cell)];
                format!("the given {} in {cell}", member.grid.symbols.spell(given))
            }
            Suspect::Rule(position) => super::explain::quote_rule(member.grid, position),
        }
    }
}
