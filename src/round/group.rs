//! `[[group]]` tables: who is in each is read before the puzzles, and its link after them.

use std::collections::HashMap;

use strum::{EnumIter, IntoStaticStr};

use super::puzzle::{PUZZLE_FIELDS, belongs_on_top};
use super::{Grid, Group, Link, Pool, Puzzle};
use crate::base::fields::{Field, Fields, TextFault, all};
use crate::base::text::{counted, fold, nearest};
use crate::puzzle::grid::{Board, Cell, CellList};
use crate::puzzle::rules::{self, Rule, Setting};

/// Each puzzle is solved with each entry, so the work grows as the square.
const MOST_POOL_ENTRIES: usize = 64;
/// What the solver has room for in one problem.
const MOST_JOINED_GRIDS: usize = 30;
const MOST_JOINED_CELLS: usize = MOST_JOINED_GRIDS * 256;

#[derive(Clone, Copy, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Kind {
    DistinctCells,
    SharedCells,
    ValuePool,
    RulePool,
}

/// The fields that only one kind of link has.
const DETAILS: [(&str, &str); 3] =
    [("same", "shared-cells"), ("values", "value-pool"), ("pool", "rule-pool")];

/// What its groups mean for one puzzle.
#[derive(Clone, Copy, Default)]
pub(super) struct Membership {
    /// The group whose `points` it takes.
    pub ladder: Option<usize>,
    pub is_linked: bool,
    /// Whether a rule of its may leave out `value`.
    pub takes_value: bool,
    /// A faulty group may have been meant to give it points.
    pub is_in_doubt: bool,
}

/// A group whose link is not yet read.
pub(super) struct GroupTable<'a> {
    table: Fields<'a>,
    group: Group,
    /// Each of `group.puzzles` as the group names it.
    members: Vec<Field<'a>>,
    kind: Option<Kind>,
    /// Whether every name in `puzzles` was a puzzle's.
    is_whole: bool,
}

impl<'a> GroupTable<'a> {
    pub fn read_all(
        tables: Vec<Fields<'a>>,
        puzzles: usize,
        index: &HashMap<String, usize>,
    ) -> (Vec<GroupTable<'a>>, Vec<Membership>) {
        let mut memberships = vec![Membership::default(); puzzles];
        let drafts: Vec<_> = tables
            .into_iter()
            .zip(1..)
            .map(|(table, n)| GroupTable::read(table, n, index))
            .collect();
        for (number, draft) in drafts.iter().enumerate() {
            draft.enrol(number, &mut memberships);
        }
        if drafts.iter().any(|draft| !draft.is_whole && draft.table.get("points").is_some()) {
            memberships.iter_mut().for_each(|membership| membership.is_in_doubt = true);
        }
        (drafts, memberships)
    }

    fn read(table: Fields<'a>, number: usize, index: &HashMap<String, usize>) -> GroupTable<'a> {
        let name = table.get("name");
        let listed = table
            .need("puzzles", "[\"1\", \"2\"]")
            .and_then(|field| entries(field, "[\"1\", \"2\"]"));
        let mut seen = std::collections::HashSet::new();
        let find = |field: &Field<'a>| {
            let id = field.label()?;
            let hint = "list the puzzles' ids, each in its own quotes, as in [\"1\", \"2\"]";
            match index.get(&fold(&id)) {
                Some(&puzzle) if seen.insert(puzzle) => Some((puzzle, *field)),
                Some(_) => {
                    field.error(format!("puzzle {id} is in this group twice"), "list it once")
                }
                None => field.error(format!("no puzzle has the id \"{id}\""), hint),
            }
        };
        let (puzzles, members): (Vec<_>, Vec<_>) = listed.iter().flatten().filter_map(find).unzip();
        let is_whole = listed.is_some_and(|listed| listed.len() == puzzles.len());
        let ladder = table.get("points").and_then(|field| {
            all(entries(field, "[40, 10]")?
                .into_iter()
                .map(|field| field.not_negative("use 0 or more")))
        });
        let group = Group {
            name: name.and_then(|field| field.label()).unwrap_or(format!("Group {number}")),
            span: name.map_or_else(|| table.span(), |field| field.span()),
            puzzles,
            ladder: ladder.unwrap_or_default(),
            link: None,
        };
        let kind = table.get("link").and_then(|field| field.variant());
        GroupTable { table, group, members, kind, is_whole }
    }

    fn enrol(&self, number: usize, memberships: &mut [Membership]) {
        let is_misspelt = |name| name != "points" && nearest(name, ["points"]).is_some();
        let points_in_doubt = self.table.entries().any(|field| is_misspelt(field.name));
        for (&puzzle, member) in self.group.puzzles.iter().zip(&self.members) {
            let membership = &mut memberships[puzzle];
            if self.table.get("points").is_some() && membership.ladder.replace(number).is_some() {
                let cause = "this puzzle already takes its points from an earlier group";
                member.error::<()>(cause, "leave it in only one group that has `points`");
            }
            if self.kind.is_some() && std::mem::replace(&mut membership.is_linked, true) {
                let cause = "this puzzle is already in a linked group";
                member.error::<()>(cause, "a puzzle is in one group with a `link` at most");
            }
            membership.takes_value |=
                self.kind == Some(Kind::ValuePool) || self.table.get("values").is_some();
            membership.is_in_doubt |= points_in_doubt;
        }
    }

    pub fn finish(self, puzzles: &[Puzzle], tables: &[Fields<'a>]) -> Group {
        let link = self.read_link(puzzles, tables);
        let stated = self.table.get("link");
        for (name, needed) in DETAILS {
            let is_stray =
                stated.is_none() || self.kind.is_some_and(|kind| needed != <&str>::from(kind));
            if let Some(field) = self.table.get(name).filter(|_| is_stray) {
                let hint = format!("give the group `link = \"{needed}\"`, or take `{name}` out");
                field.error::<()>(format!("only a {needed} group has `{name}`"), hint);
            }
        }
        self.table.finish_with(belongs_on_top);
        Group { link, ..self.group }
    }

    fn read_link(&self, puzzles: &[Puzzle], tables: &[Fields<'a>]) -> Option<Link> {
        let kind = self.kind?;
        if kind == Kind::SharedCells && self.members.len() > MOST_JOINED_GRIDS {
            let cause = format!(
                "this group is over the limit of {MOST_JOINED_GRIDS} grids that share cells"
            );
            return self.members[MOST_JOINED_GRIDS].error(cause, "split it into smaller groups");
        }
        // A member with no grid has had its error, and the rest are still worth checking.
        let members: Vec<_> = (self.group.puzzles.iter().zip(&self.members))
            .filter_map(|(&index, &field)| {
                let puzzle = &puzzles[index];
                if puzzle.is_chains() {
                    return field
                        .error("a chain puzzle cannot be linked", "take it out of the group");
                }
                Some(Member { index, field, id: &puzzle.id, grid: puzzle.grid.as_ref()? })
            })
            .collect();
        let is_whole = self.is_whole && members.len() == self.members.len();
        let cells: usize = members.iter().map(|member| member.grid.board.cells().len()).sum();
        if matches!(kind, Kind::DistinctCells | Kind::SharedCells) && cells > MOST_JOINED_CELLS {
            let cause = format!("this group is over the limit of {MOST_JOINED_CELLS} linked cells");
            return members.last()?.field.error(cause, "split it into smaller groups");
        }
        let link = match kind {
            Kind::DistinctCells => self.distinct_cells(&members),
            Kind::SharedCells => {
                let field = self.table.need("same", "[[\"1: r7c7:r9c9\", \"2: r1c1:r3c3\"]]")?;
                is_whole.then(|| shared_cells(field, &members))?
            }
            Kind::ValuePool => self.value_pool(&members, tables),
            Kind::RulePool => self.rule_pool(&members),
        };
        link.filter(|_| is_whole)
    }

    fn distinct_cells(&self, members: &[Member]) -> Option<Link> {
        let first = members.first()?;
        let board = &first.grid.board;
        let is_alike =
            |other: &Board| other.values == board.values && other.cells().eq(board.cells());
        if let Some(other) = members.iter().find(|other| !is_alike(&other.grid.board)) {
            let (id, size) = (other.id, other.grid.board.to_string());
            let cause = match size == board.to_string() {
                true => format!("puzzle {id} has other cells or values than puzzle {}", first.id),
                false => format!("puzzle {id} is {size}, but puzzle {} is {board}", first.id),
            };
            return other.field.error(cause, "the grids of a distinct-cells group are of one size");
        }
        if let Some(first_over) = members.get(board.values) {
            let cause = format!("a cell cannot hold a different value in {} grids", members.len());
            let hint = format!("link at most {} of these grids", board.values);
            return first_over.field.error(cause, hint);
        }
        Some(Link::DistinctCells)
    }

    fn pool_entries(&self, name: &'static str, example: &str) -> Option<Vec<Field<'a>>> {
        let field = self.table.need(name, example)?;
        let (entries, puzzles) = (field.list()?, self.members.len());
        if entries.len() > MOST_POOL_ENTRIES {
            let cause = format!("this pool is over the limit of {MOST_POOL_ENTRIES} entries");
            return field.error(cause, "split the group");
        }
        if entries.len() < puzzles {
            let cause = format!(
                "{} cannot share out a pool of {}",
                counted(puzzles, "puzzle"),
                entries.len()
            );
            return field
                .error(cause, "give at least one entry for each puzzle: none is used twice");
        }
        Some(entries)
    }

    fn value_pool(&self, members: &[Member], tables: &[Fields<'a>]) -> Option<Link> {
        let entries = self.pool_entries("values", "[3, 4, 5]")?;
        let values = all(entries.iter().map(|field| field.integer(0..=u8::MAX.into())))?;
        let rules = all(members.iter().map(|member| {
            let mut open =
                tables[member.index].get("rules").map_or(Vec::new(), |field| field.one_or_more());
            open.retain(rules::leaves_out_value);
            if open.is_empty() {
                let cause =
                    format!("puzzle {} has no rule that takes a value from the pool", member.id);
                return member.field.error(cause, "give it a sum-difference rule without `value`");
            }
            all(values.iter().map(|&value| member.read_rules(&open, Some(value))))
        }))?;
        Some(Link::Pool(Pool {
            is_of_values: true,
            names: values.iter().map(i64::to_string).collect(),
            rules,
        }))
    }

    fn rule_pool(&self, members: &[Member]) -> Option<Link> {
        let entries =
            self.pool_entries("pool", "[{ name = \"Knight\", rules = [\"antiknight\"] }]")?;
        let (names, lists): (Vec<_>, Vec<_>) = (entries.iter().filter_map(Field::table))
            .map(|table| {
                let name = table.need("name", "\"Knight\"").and_then(|field| field.label());
                let rules =
                    table.need("rules", "[\"antiknight\"]").map(|field| field.one_or_more());
                table.finish();
                (name, rules.unwrap_or_default())
            })
            .unzip();
        let rules = all(members
            .iter()
            .map(|member| all(lists.iter().map(|list| member.read_rules(list, None)))));
        Some(Link::Pool(Pool { is_of_values: false, names: all(names)?, rules: rules? }))
    }
}

/// A puzzle of a linked group.
struct Member<'a> {
    index: usize,
    field: Field<'a>,
    id: &'a str,
    grid: &'a Grid,
}

impl Member<'_> {
    fn read_rules(
        &self,
        fields: &[Field],
        pooled_value: Option<i64>,
    ) -> Option<Vec<Box<dyn Rule>>> {
        let Grid { board, symbols, givens, .. } = self.grid;
        let setting =
            Setting { board, symbols, givens, pooled_value, puzzle_fields: &PUZZLE_FIELDS };
        all(fields.iter().map(|&field| rules::read(field, &setting)))
    }
}

fn entries<'a>(field: Field<'a>, example: &str) -> Option<Vec<Field<'a>>> {
    Some(field.filled(format!("fill it, as in {example}"))?.one_or_more())
}

fn shared_cells(field: Field, members: &[Member]) -> Option<Link> {
    let example = "[[\"1: r7c7:r9c9\", \"2: r1c1:r3c3\"]]";
    let by_id: HashMap<_, _> = members.iter().map(|member| (fold(member.id), member)).collect();
    let entries = entries(field, example)?;
    if entries.iter().any(|entry| entry.one_or_more().len() < 2) {
        let cause = "each entry of `same` is a list of two or more cell lists";
        return field.error(cause, format!("mind the double brackets: same = {example}"));
    }
    let sets = all(entries.iter().map(|entry| {
        let lists = entry.each(|list| shared_list(list, &by_id))?;
        let length = lists[0].len();
        if let Some(other) = lists.iter().find(|list| list.len() != length) {
            let cause = format!("these lists have {length} and {} cells", other.len());
            return entry.error(cause, "they are matched cell by cell, so give each as many");
        }
        Some((0..length).map(|i| lists.iter().map(|list| list[i]).collect()).collect::<Vec<_>>())
    }))?;
    Some(Link::SharedCells(sets.concat()))
}

/// Reads `20: r7c7:r9c9`.
fn shared_list(field: Field, members: &HashMap<String, &Member>) -> Option<Vec<(usize, Cell)>> {
    let text = field.text()?;
    // An id may itself hold a colon.
    let mut colons = text.match_indices(':').take(8);
    let Some((member, start)) =
        colons.find_map(|(at, _)| Some((members.get(&fold(&text[..at]))?, at + 1)))
    else {
        let hint = "start with the id of one of its `puzzles` and a colon, as in \"1: r7c7:r9c9\"";
        return field.error("this names no puzzle of the group", hint);
    };
    let shifted = |fault: TextFault| TextFault {
        bytes: fault.bytes.start + start..fault.bytes.end + start,
        ..fault
    };
    match CellList::parse(&text[start..], &member.grid.board) {
        Ok(list) => Some(list.cells.into_iter().map(|cell| (member.index, cell)).collect()),
        Err(faults) => field.text_faults(faults.into_iter().map(shifted)),
    }
}
