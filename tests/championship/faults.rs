//! A faulty setting or results file gets an error with its line and its cause.

use crate::{played, playoff, run, series};

const STANDINGS: &str = "standings series.toml";

#[test]
fn a_faulty_playoff_is_refused_at_its_line() {
    for (settings, words) in [
        ("absent = [\"anna\"]", [":10", "did you mean \"ana\""]),
        ("ahead = [\"ana\", \"nobody\"]", [":10", "unknown contestant \"nobody\""]),
        ("category = \"U18\"", [":10", "nobody is in the category"]),
        ("of = \"teams\"", [":10", "needs `[teams]`"]),
        ("eligible = \"all\"", [":10", "everyone"]),
        ("stagger = 120", [":10", "{ seconds = 120 }"]),
        ("stagger = { seconds = 1, per_place = 1 }", [":10", "both"]),
        ("stagger = { second = 1 }", [":10", "did you mean `seconds`"]),
        ("results = \"r1.csv\"", [":10", "listed twice"]),
        ("[[playoff]]\nid = \"again\"\nqualify = 2", [":10", "decide the same table"]),
        ("[[playoff]]\nid = \"Final\"\nqualify = 2", [":10", "listed twice"]),
    ] {
        run(&playoff(settings), STANDINGS).refuses(&words).says(&["hint"]);
    }
}

#[test]
fn stages_must_lead_each_seed_to_one_last_stage() {
    for (stages, words) in [
        ("{ id = 'A', seeds = [1, 2] }", "seed 3 is in no stage"),
        ("{ id = 'A', seeds = [1, 2, 3, 4] }", "there is no seed 4"),
        ("{ id = 'A', seeds = [1, 2, 3], advance = 1 }", "nobody can advance from `A`"),
        (
            "{ id = 'A', seeds = [1, 2] }, { id = 'B', seeds = [2, 3] }",
            "seed 2 is in stage `A` already",
        ),
        ("{ id = 'A', seeds = [1, 2] }, { id = 'B', seeds = [3] }", "leads nowhere: `A`, `B`"),
        ("{ id = 'A', seeds = [1, 2] }, { id = 'a', seeds = [3] }", "stage `a` is listed twice"),
        ("{ id = 'A', seeds = [1, 2] }, { id = 'B', seeds = [3], from = 'A' }", "how many advance"),
        ("{ id = 'A', seeds = [1, 2, 3], from = 'C' }", "no stage `C`"),
        ("{ id = 'A', seeds = [1, 2, 3], from = 'A', advance = 1 }", "never leads to a last stage"),
        ("{ id = 'A', seeds = [1, 2, 3] }, { id = 'B' }", "nobody plays in stage `B`"),
        ("{ id = 'A', seeds = [1, 2, 3], advance = 4 }, { id = 'B', from = 'A' }", "where 3 play"),
        ("{ id = 'A', seeds = [1, 2, 3], advance = 2 }, { id = 'B', from = ['A', 'A'] }", "twice"),
        (
            "{ id = 'A', seeds = [2, 3], advance = 1 }, { id = 'B', seeds = 1, from = 'A', results = 'b.csv' }",
            "stage `A` before it has none",
        ),
    ] {
        let folder = playoff(&format!("stage = [{stages}]"));
        run(folder.write("b.csv", "contestant,rank\nana,1\nben,2\n"), STANDINGS)
            .refuses(&["series.toml:", words]);
    }
}

#[test]
fn faulty_results_are_refused_at_their_line() {
    for (results, words) in [
        (
            "contestant,rank ana,1 ben,2 cal,3 eli,4",
            ["final.csv:5", "\"eli\" is not in stage `final`"],
        ),
        (
            "contestant,rank ana,1 ben,2 cal,3 901,4",
            ["final.csv:5", "listed twice, here and on line 2"],
        ),
        ("contestant,rank ana,1 ben,2", ["final.csv", "no row for \"cal\""]),
        ("contestant,rank ana,1 ben, cal,3", ["final.csv:3", "\"ben\" has no `rank`"]),
        ("contestant,rank ana,1 ben,DNF cal,3", ["final.csv:3", "cannot be \"DNF\""]),
        ("contestant,solved ana,1 ben,2 cal,3", ["final.csv:1", "give no order"]),
        ("contestant,solved,elapsed ana,2,0:10:00 ben,2, cal,0,", ["final.csv:3", "no `elapsed`"]),
        (
            "contestant,solved,elapsed ana,2,1:02:00 ben,2,45:30:00 cal,0,",
            ["final.csv:3", "for hours"],
        ),
        ("contestant,solved,elapsed ana,2.5,0:10:00 ben,1, cal,0,", ["final.csv:2", "`solved`"]),
        (
            "contestant,solved,elapsed ana,2,58:00 ben,2,1:05 cal,0,",
            ["final.csv:3", "in hours or in minutes"],
        ),
    ] {
        run(&played(&(results.replace(' ', "\n") + "\n")), STANDINGS).refuses(&words);
    }
}

#[test]
fn a_time_before_ones_own_start_is_refused() {
    let folder = playoff("stagger = { per_place = 60 }\nresults = \"final.csv\"");
    folder.write(
        "final.csv",
        "contestant,solved,elapsed\nana,3,0:11:30\nben,3,0:00:12\ncal,0,0:00:00\n",
    );
    let said = run(&folder, STANDINGS)
        .refuses(&["final.csv:3", "not after their start, at 0:01:00"])
        .stderr;
    assert!(!said.contains("final.csv:4"), "{said}");
}

#[test]
fn a_faulty_round_team_or_category_is_refused_at_its_line() {
    for (rest, words) in [
        ("teams = true", [":7", "needs `[teams]`"]),
        ("series = \"other.toml\"", [":7", "takes no `series`"]),
        ("[[round]]\nid = 2\nseries = \"series.toml\"", [":8", "leads back to itself"]),
        ("[teams]\nby = \"team\"\nunofficial = [\"Owl\"]", [":9", "did you mean `Owls`"]),
        ("teams = true\n[teams]\nby = \"team\"", ["r1.csv:2", "no team \"ana\""]),
        (
            "teams = true\n[teams]\nby = \"team\"\n[total]\ntie_break = \"round 1\"",
            [":11", "team round"],
        ),
        ("[total]\nrank_points = [1]\ntie_break = [\"without-bonus\"]", [":9", "`rank_points`"]),
        ("[[category]]\nname = \"U18\"", [":7", "no dates of birth"]),
        ("[[category]]\nname = \"U18\"\nborn_from = 2008", [":9", "must be a date"]),
        (
            "[[category]]\nname = \"U18\"\nborn_from = 2008-01-01\nborn_until = 2007-01-01",
            [":10", "before"],
        ),
    ] {
        run(&series(rest), STANDINGS).refuses(&words);
    }
}
