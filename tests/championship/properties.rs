//! What holds for any play-off, on seeded random ones.

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::Value;

use crate::common::Folder;
use crate::{listed, standings};

const START: &str = "format = 1\ntitle = \"Cup\"\nroster = \"roster.csv\"\n[[round]]\nid = 1\nscores = \"r1.csv\"\n\
                     [teams]\nby = \"team\"\nsize = 1\n";

/// A field with many ties, and a play-off whose stages form a random tree.
struct Cup {
    folder: Folder,
    is_of_teams: bool,
    takes_everyone: bool,
    playoff: String,
    /// Each one's settings and how many advance, in the order of play.
    stages: Vec<(String, usize)>,
}

impl Cup {
    fn new(rng: &mut Rng) -> Cup {
        let (folder, people) = (Folder::new(), rng.usize(12..30));
        let (mut roster, mut totals) =
            ("contestant,country,team,official\n".to_owned(), "contestant,total\n".to_owned());
        for who in 0..people {
            let official = if who > 3 && rng.u8(..4) == 0 { "no" } else { "yes" };
            roster += &format!("p{who},C{},T{},{official}\n", rng.u8(..6), who % 12);
            totals += &format!("p{who},{}\n", rng.u8(..12));
        }
        folder.write("roster.csv", roster).write("r1.csv", totals);
        let (is_of_teams, takes_everyone, qualify) =
            (rng.u8(..4) == 0, rng.bool(), rng.usize(2..13));
        let mut playoff = format!(
            "[[playoff]]\nid = \"cup\"\nqualify = {qualify}\nstagger = {{ seconds = 120 }}\n"
        );
        let absent = if is_of_teams { "absent = \"T0\"" } else { "absent = \"p0\"" };
        for (is_used, setting) in [
            (is_of_teams, "of = \"teams\""),
            (takes_everyone, "eligible = \"everyone\""),
            (rng.bool(), "per_country = 2"),
            (rng.bool(), absent),
        ] {
            playoff.extend(is_used.then(|| format!("{setting}\n")));
        }
        let count = rng.usize(1..=qualify.min(4));
        let mut seeds = Vec::from_iter(1..=qualify);
        rng.shuffle(&mut seeds);
        let next = Vec::from_iter((1..count).map(|after| rng.usize(after..count)));
        let mut stages: Vec<(String, usize)> = Vec::new();
        for at in 0..count {
            let own = Vec::from_iter(seeds.iter().skip(at).step_by(count));
            let from = Vec::from_iter((0..at).filter(|&before| next[before] == at));
            let players = own.len() + from.iter().map(|&it| stages[it].1).sum::<usize>();
            let advance = if at + 1 < count { rng.usize(1..=players) } else { 0 };
            let mut text =
                format!("[[playoff.stage]]\nid = {at}\nseeds = {own:?}\nfrom = {from:?}\n");
            text.extend((advance > 0).then(|| format!("advance = {advance}\n")));
            stages.push((text, advance));
        }
        Cup { folder, is_of_teams, takes_everyone, playoff, stages }
    }

    /// The JSON once so many stages have results, or with `None` of the series without the play-off.
    fn after(&self, played: Option<usize>) -> Value {
        let mut text = START.to_owned();
        if let Some(played) = played {
            text += &self.playoff;
            for (at, (stage, _)) in self.stages.iter().enumerate() {
                text += stage;
                text.extend((at < played).then(|| format!("results = \"s{at}.csv\"\n")));
            }
        }
        standings(self.folder.write("series.toml", text), &["--teams"])
    }

    /// Plays each stage in a random order, in which places may be shared except at the cut.
    fn play(&self, rng: &mut Rng) -> Value {
        for (at, &(_, advance)) in self.stages.iter().enumerate() {
            let before = self.after(Some(at));
            assert!(self.lines(&before).all(|(_, line)| line["final_rank"].is_null()));
            let mut entrants =
                before["playoffs"][0]["stages"][at]["entrants"].as_array().unwrap().clone();
            rng.shuffle(&mut entrants);
            let (mut text, mut rank) = ("contestant,rank\n".to_owned(), 0);
            for (ahead, entrant) in entrants.iter().enumerate() {
                rank += usize::from(ahead == 0 || ahead == advance || rng.u8(..4) > 0);
                text += &format!("{},{rank}\n", entrant["contestant"].as_str().unwrap());
            }
            self.folder.write(&format!("s{at}.csv"), text);
        }
        self.after(Some(self.stages.len()))
    }

    /// Each line of the table that the play-off decides, after its id.
    fn lines<'v>(&self, table: &'v Value) -> impl Iterator<Item = (&'v str, &'v Value)> + use<'v> {
        let (list, id) =
            if self.is_of_teams { ("teams", "team") } else { ("standings", "contestant") };
        table[list].as_array().unwrap().iter().map(move |line| (line[id].as_str().unwrap(), line))
    }
}

fn each_cup(check: impl Fn(&Cup, &Value)) {
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let cup = Cup::new(rng);
        println!("seed {seed}");
        check(&cup, &cup.play(rng));
    }
}

#[test]
fn a_final_order_lists_each_eligible_person_once() {
    each_cup(|cup, after| {
        let before = cup.after(None);
        let eligible =
            cup.lines(&before).filter(|it| cup.takes_everyone || !it.1["official_rank"].is_null());
        let placed = Vec::from_iter(
            cup.lines(after).filter_map(|(id, line)| Some((id, line["final_rank"].as_u64()?))),
        );
        let mut ids = Vec::from_iter(placed.iter().map(|it| it.0));
        ids.sort_unstable();
        assert_eq!(ids, Vec::from_iter(BTreeSet::from_iter(eligible.map(|it| it.0))));
        // Ranks run as 1, 2, 2, 4 down the table, and those who played have the first of them.
        for (ahead, &(_, rank)) in placed.iter().enumerate() {
            assert!(rank == ahead as u64 + 1 || rank == placed[ahead - 1].1, "{placed:?}");
        }
        let seeds = listed(&after["playoffs"][0]["seeds"], &["contestant"]);
        let seeds = BTreeSet::from_iter(seeds.split(", "));
        assert_eq!(BTreeSet::from_iter(placed.iter().take(seeds.len()).map(|it| it.0)), seeds);
        assert!(placed.get(seeds.len()).is_none_or(|next| next.1 == seeds.len() as u64 + 1));
    });
}

#[test]
fn a_playoff_changes_no_total_and_no_rank() {
    each_cup(|cup, after| {
        let before = cup.after(None);
        for (list, id) in [("standings", "contestant"), ("teams", "team")] {
            let [before, after] = [&before, after]
                .map(|it| listed(&it[list], &[id, "total", "rank", "official_rank"]));
            assert_eq!(
                BTreeSet::from_iter(before.split(", ")),
                BTreeSet::from_iter(after.split(", "))
            );
        }
    });
}
