//! Sums that run side by side, as little killers do, can cover whole boxes. What they hold
//! outside those boxes is then known.

use itertools::Itertools;

use super::layout::CellOrder;
use super::peers::Peers;
use super::propagators::Equation;
use super::store::Var;
use super::values::{Values, facts, up_to};

/// What is left of a bundle prunes little if it has more cells than this.
const MOST_CELLS: usize = 16;

/// The equations are tidy and within reach, and so are those that come back.
pub(super) fn sums(
    equations: &[Equation],
    grids: &[CellOrder],
    extra_houses: &[(Vec<Var>, Values)],
    peers: &Peers,
) -> Vec<Equation> {
    let cells = |it: &Equation| (it.terms.iter().map(|term| term.0).collect_vec(), it.total);
    // Cages, whose cells all differ, are taken from the houses instead.
    let mut strands = equations
        .iter()
        .filter(|it| it.is_plain())
        .map(cells)
        .filter(|it| !peers.all_differ(&it.0))
        .collect_vec();
    if strands.len() < 2 {
        return Vec::new();
    }
    strands.extend(
        extra_houses.iter().map(|(vars, values)| (vars.clone(), facts(*values).total.into())),
    );
    let mut found = Vec::new();
    for grid in grids.iter().filter(|grid| grid.board.is_plain()) {
        let board = &grid.board;
        let boxes =
            board.houses()[2 * board.size..].iter().map(|it| grid.vars_of(it)).collect_vec();
        let total = facts(up_to(board.values as i64)).total.into();
        found.extend(boxes.iter().filter_map(|seed| left_over(seed, &strands, &boxes, total)));
    }
    found.into_iter().filter(|it| !it.is_out_of_reach()).unique().collect()
}

/// Adds up the strands that cross one box, and takes away each box that they mostly cover.
fn left_over(
    seed: &[Var],
    strands: &[(Vec<Var>, i64)],
    boxes: &[Vec<Var>],
    box_total: i64,
) -> Option<Equation> {
    let (mut covered, mut total) = (Vec::new(), 0);
    for (vars, own) in strands {
        if vars.iter().any(|var| seed.contains(var))
            && !vars.iter().any(|var| covered.contains(var))
        {
            covered.extend_from_slice(vars);
            total += own;
        }
    }
    let is_covered =
        |vars: &[Var]| 2 * vars.iter().filter(|var| covered.contains(var)).count() > vars.len();
    if !is_covered(seed) {
        return None;
    }
    let mut sum = Equation { terms: covered.iter().map(|&var| (var, 1)).collect(), total };
    for vars in boxes.iter().filter(|vars| is_covered(vars)) {
        sum.terms.extend(vars.iter().map(|&var| (var, -1)));
        sum.total -= box_total;
    }
    sum.tidy();
    (sum.terms.len() <= MOST_CELLS).then_some(sum)
}
