//! A play-off's `[[playoff.stage]]` tables, which must lead every seed to one last stage.

use std::path::PathBuf;

use itertools::Itertools;

use super::playoff::read_id;
use super::{Named, Reader};
use crate::base::diagnostic::Span;
use crate::base::fields::{Field, Fields, all};
use crate::base::text::{fold, list, suggest};

/// One stage. A play-off with none has one, under its own id.
#[derive(Clone, Debug)]
pub(crate) struct StageRule {
    pub id: String,
    pub span: Span,
    /// Counted from 0.
    pub seeds: Vec<usize>,
    /// Positions among the stages.
    pub from: Vec<usize>,
    /// 0 in the last stage.
    pub advance: usize,
    pub results: Option<PathBuf>,
    /// How many stages follow it.
    pub steps_left: usize,
}

impl Reader<'_> {
    pub(super) fn stages(
        &mut self,
        playoff: &Fields,
        id: Option<&Named>,
        qualify: Option<usize>,
    ) -> Option<Vec<StageRule>> {
        let results = playoff.get("results");
        let tables = playoff.get("stage").map_or(Vec::new(), |field| field.tables());
        if tables.is_empty() {
            let results = results.and_then(|field| self.file(field));
            return Some(vec![StageRule {
                seeds: (0..qualify?).collect(),
                results,
                ..StageRule::new(id?)
            }]);
        }
        if let Some(field) = results {
            let hint = "give each stage its own `results`";
            field.error::<()>("a play-off with stages takes no `results` itself", hint);
        }
        let ids = all(tables.iter().map(|it| it.need("id", "\"A\"").and_then(read_id)));
        let mut homes = vec![None; qualify.unwrap_or(0)];
        let stages = all(tables.iter().enumerate().map(|(at, table)| {
            let fields = ["seeds", "from", "advance", "results"].map(|name| table.get(name));
            table.finish();
            let ids = ids.as_deref().filter(|_| qualify.is_some())?;
            self.stage(table, fields, (ids, at), &mut homes)
        }))?;
        let homeless = homes.iter().positions(Option::is_none).map(|seed| seed + 1).collect_vec();
        if !homeless.is_empty() {
            let (noun, verb) = if homeless.len() == 1 { ("seed", "is") } else { ("seeds", "are") };
            let cause = format!("{noun} {} {verb} in no stage", list(homeless));
            let hint = "add each to a stage's `seeds`, or let fewer `qualify`";
            return playoff.get("qualify")?.error(cause, hint);
        }
        lead_to_last(stages, &tables)
    }

    /// `homes` has the stage of each seed so far.
    fn stage(
        &mut self,
        table: &Fields,
        [seeds, from, advance, results]: [Option<Field>; 4],
        (ids, own): (&[Named], usize),
        homes: &mut [Option<usize>],
    ) -> Option<StageRule> {
        let position = |id: &str| ids.iter().position(|it| fold(&it.name) == fold(id));
        let name = &ids[own].name;
        if position(name) != Some(own) {
            let hint = "give each stage an id of its own";
            return table.get("id")?.error(format!("stage `{name}` is listed twice"), hint);
        }
        let seed = |entry: Field| {
            let (seed, qualify) = (entry.integer(1..=i64::MAX)? as usize, homes.len());
            match homes.get_mut(seed - 1).map(|home| home.replace(own)) {
                Some(None) => Some(seed - 1),
                Some(Some(first)) => entry.error(
                    format!("seed {seed} is in stage `{}` already", ids[first].name),
                    "list each seed once; those who advance come by `from`",
                ),
                None => entry.error(
                    format!("there is no seed {seed}, since {qualify} qualify"),
                    "take it out, or let more `qualify`",
                ),
            }
        };
        let seeds = all(seeds.iter().flat_map(Field::one_or_more).map(seed));
        let from = all(from.iter().flat_map(Field::one_or_more).map(|entry| {
            let id = entry.label()?;
            let known = ids.iter().map(|it| &*it.name).collect_vec();
            let cause = format!("this play-off has no stage `{id}`");
            position(&id).or_else(|| entry.error(cause, suggest(&id, &known)))
        }));
        let advance = advance.map_or(Some(0), |field| field.integer(1..=1_000_000));
        let results = results.and_then(|field| self.file(field));
        let (seeds, from, advance) = (seeds?, from?, advance? as usize);
        if seeds.is_empty() && from.is_empty() {
            let hint = "add `seeds = [1, 2]`, or `from = [\"A\"]` for those who advance from A";
            return table.get("id")?.error(format!("nobody plays in stage `{name}`"), hint);
        }
        Some(StageRule { seeds, from, advance, results, ..StageRule::new(&ids[own]) })
    }
}

impl StageRule {
    fn new(Named { name, span }: &Named) -> StageRule {
        let (seeds, from, advance, results, steps_left) = Default::default();
        StageRule {
            id: name.clone(),
            span: span.clone(),
            seeds,
            from,
            advance,
            results,
            steps_left,
        }
    }
}

/// Sets each stage's `steps_left`, unless they do not form one tree.
fn lead_to_last(mut stages: Vec<StageRule>, tables: &[Fields]) -> Option<Vec<StageRule>> {
    let fault = |at: usize, field: &'static str, cause: String, hint: &str| {
        tables[at].get(field).or(tables[at].get("id"))?.error(cause, hint)
    };
    let mut next = vec![None; stages.len()];
    for (at, stage) in stages.iter().enumerate() {
        if let Some(&twice) = stage.from.iter().find(|&&from| next[from].replace(at).is_some()) {
            let cause = format!("stage `{}` stands in a `from` twice", stages[twice].id);
            return fault(at, "from", cause, "those who advance from a stage all go to one other");
        }
    }
    let last = next.iter().positions(Option::is_none).collect_vec();
    if let [first, _, ..] = last[..] {
        let ids = list(last.iter().map(|&at| format!("`{}`", stages[at].id)));
        let cause = format!("more than one stage leads nowhere: {ids}");
        return fault(first, "id", cause, "name each but the last in the `from` of a later one");
    }
    for at in 0..stages.len() {
        let steps = std::iter::successors(next[at], |&at| next[at]).take(stages.len()).count();
        let StageRule { id, seeds, from, advance, .. } = &stages[at];
        let players = seeds.len() + from.iter().map(|&it| stages[it].advance).sum::<usize>();
        let has_counts = from.iter().all(|&it| stages[it].advance > 0);
        if steps == stages.len() {
            let cause = format!("stage `{id}` never leads to a last stage");
            return fault(
                at,
                "from",
                cause,
                "`from` names earlier stages, and cannot go in a circle",
            );
        } else if steps == 0 && *advance > 0 {
            let cause = format!("nobody can advance from `{id}`, which is the last stage");
            return fault(at, "advance", cause, "take out `advance`, or add the stage after it");
        } else if steps > 0 && *advance == 0 {
            let cause = format!("stage `{id}` does not say how many advance from it");
            return fault(at, "id", cause, "add it, as in `advance = 1`");
        } else if *advance > players && has_counts {
            let cause = format!("{advance} cannot advance from stage `{id}`, where {players} play");
            return fault(at, "advance", cause, "use a smaller number");
        }
        stages[at].steps_left = steps;
    }
    Some(stages)
}
