//! Seeds, ties, and how a play-off shows in tables.

use crate::{assert_holds, listed, played, playoff, run, series, standings};

#[test]
fn results_name_people_by_id_alias_or_name_in_any_kind_of_table() {
    for results in [
        "contestant,rank\ncal,1\nana,2\nben,3\n",
        "Name;Rank\r\nCAL EXAMPLE;1st\r\n Kestrel ;2nd\r\n902;3rd\r\n",
        "Place,Seed,Name,Solved,Time\n2,1,Ana Example,3,9:00\n3,2,Ben Example,1,\n1,3,Cal Example,3,9:00\n",
        "contestant,rank\ncal,7\nana,8\nben,10\n",
        "contestant,solved,elapsed\nben,0,\nana,3,9:00.5\ncal,3,0:09:00\n",
        "contestant,rank,solved,elapsed\nben,3,4,0:01:00\nana,2,3,0:09:00\ncal,1,3,0:09:00\n",
    ] {
        let table = listed(
            &standings(&played(results), &[])["standings"],
            &["contestant", "final_rank", "rank"],
        );
        assert_eq!(table, "cal 1 3, ana 2 1, ben 3 2, dee null 4, eli 4 5", "{results}");
    }
}

#[test]
fn only_a_tie_that_decides_a_seat_or_a_stage_is_pointed_out() {
    let ladder =
        "stage = [{ id = 'A', seeds = [2, 3], advance = 1 }, { id = 'B', seeds = 1, from = 'A' }]";
    for (totals, settings, seeds, is_open) in [
        ([9, 9, 9, 1], "", "ana, ben, cal", false),
        ([9, 9, 5, 1], ladder, "ana, ben, cal", true),
        ([9, 5, 5, 1], ladder, "ana, ben, cal", false),
        ([9, 5, 5, 5], "", "ana, ben, cal", true),
        ([9, 5, 5, 5], "ahead = [\"905\"]", "ana, eli, ben", true),
        ([9, 5, 5, 5], "ahead = [\"eli\", \"cal\"]", "ana, eli, cal", false),
        ([9, 5, 5, 5], "absent = [\"ben\"]", "ana, cal, eli", false),
        // Ben's country has its seat already, so he is in no tie. Level with Ana, he is.
        ([9, 5, 5, 5], "per_country = 1", "ana, cal, eli", false),
        ([9, 9, 5, 1], "per_country = 1", "ana, cal, eli", true),
    ] {
        let (folder, [a, b, c, e]) = (playoff(settings), totals);
        folder.write("r1.csv", format!("contestant,total\nana,{a}\nben,{b}\ncal,{c}\neli,{e}\n"));
        let table = standings(&folder, &[]);
        assert_eq!(listed(&table["playoffs"][0]["seeds"], &["contestant"]), seeds, "{settings}");
        assert_eq!(
            listed(&table["notices"], &["code"]).contains("playoff-tie"),
            is_open,
            "{totals:?} {settings}"
        );
    }
}

#[test]
fn seats_that_nobody_can_take_stay_empty() {
    let stages = "[{ id = 'A', seeds = [4, 5, 6], advance = 2 }, { id = 'B', seeds = [1, 2, 3], from = 'A' }]";
    let folder = series(&format!(
        "[[playoff]]\nid = 1\nqualify = 6\nstagger = {{ seconds = 40 }}\nstage = {stages}"
    ));
    let table = standings(&folder, &[]);
    assert_eq!(listed(&table["playoffs"][0]["seeds"], &["start_seconds"]), "0, 10, 20, 40");
    assert_eq!(listed(&table["notices"], &["code"]), "few-seeds, playoff-not-played");
}

#[test]
fn the_table_shows_the_cut_line_before_and_the_stage_after() {
    let before = playoff("stagger = { per_place = 30 }\nabsent = [\"ben\"]");
    let text = run(&before, "standings series.toml").succeeds().stdout;
    assert_holds(
        &text,
        &["Provisional: The play-off", "0:01:00", "passing over the absent"],
        &["╌"],
    );
    let text = run(&playoff(""), "standings series.toml").succeeds().stdout;
    let (above, below) = text.split_once('╌').unwrap();
    assert!(above.contains("Cal Example") && below.contains("Dee Example"), "{text}");
    let csv = run(&before, "standings series.toml --format csv").stdout;
    assert_holds(
        &csv,
        &[
            "rank,official_rank,final_rank,playoff_seed,playoff_start,contestant",
            "3,3,,2,0:00:30,cal",
        ],
        &[],
    );
    run(&before, "standings series.toml --strict").refuses(&["provisional"]);

    let after = played("contestant,rank\ncal,1\nana,2\nben,3\n");
    let text = run(&after, "standings series.toml --strict").succeeds().stdout;
    assert_holds(
        &text,
        &["place", "by points", "\nPlay-off\n"],
        &["╌", "Provisional", "901", "1990"],
    );
    let csv = run(&after, "standings series.toml --format csv").stdout;
    assert!(
        csv.lines().nth(1).unwrap().starts_with("3,3,1,3,0:00:00,cal,") && csv.lines().count() == 6
    );
}

#[test]
fn only_its_own_table_waits_for_a_playoff() {
    let rest = "[teams]\nby = \"team\"\n[[category]]\nname = \"U18\"\nborn_from = 2008-01-01";
    let tables: [&[&str]; 4] =
        [&[], &["--category", "u18"], &["--teams"], &["--teams", "--category", "U18"]];
    for (own, settings) in
        ["", "category = 'U18'", "of = 'teams'", "of = 'teams'\ncategory = 'U18'"]
            .iter()
            .enumerate()
    {
        let folder = playoff(&format!("{settings}\n{rest}"));
        for (table, options) in tables.iter().enumerate() {
            assert_eq!(
                standings(&folder, options)["provisional"],
                table == own,
                "{settings} {options:?}"
            );
        }
    }
}
