use serde_json::json;

use crate::common::{Folder, shipped};
use crate::{ANSWERS, ROUND, run, series, with_roster};

/// The table as `rank contestant total`, with `; ` between its lines.
fn table(folder: &Folder, options: &[&str]) -> String {
    let document = folder.json(&[&["standings", "series.toml"], options].concat());
    let lines = document["standings"].as_array().unwrap().iter();
    let line = |it: &serde_json::Value| {
        format!("{} {} {}", it["rank"], it["contestant"].as_str().unwrap(), it["total"])
    };
    lines.map(line).collect::<Vec<_>>().join("; ")
}

fn with_graded_round(folder: Folder, rulings: &str) -> Folder {
    let round = "[[round]]\nid = \"g\"\nmanifest = \"round.toml\"\n\
                 submissions = [\"answers.csv\"]\nrulings = \"rulings.csv\"\n";
    folder.write("round.toml", ROUND).write("answers.csv", ANSWERS);
    folder.write("rulings.csv", format!("contestant,puzzle,action,value,reason\n{rulings}"));
    folder.write("series.toml", folder.read("series.toml") + round);
    folder
}

#[test]
fn totals_follow_each_setting() {
    let cases: [(&[&str], &str, &str); 12] = [
        (&["b,5 a,5 c,1", "C,1"], "", "1 a 5; 1 b 5; 3 c 2"),
        (&["a,-5 b,1", "b,2"], "[total]\nbest = 1", "1 b 2; 2 a -5"),
        (&["a,800 b,1"], "[total]\nnormalise = { winner = 100 }", "1 a 100; 2 b 0.13"),
        (&["a,0 b,-3"], "[total]\nnormalise = { winner = 100 }", "1 a 0; 1 b 0"),
        (
            &["a,3 b,1"],
            "weight = 1.5\n[total]\nnormalise = { winner = 10, round_to = 1 }",
            "1 a 15; 2 b 4.5",
        ),
        (&["a,9 b,9 c,1 d,0"], "[total]\nrank_points = [10, 6, 3]", "1 a 10; 1 b 10; 3 c 3; 4 d 0"),
        (
            &["contestant,total,rank a,9,2. b,1,1st c,1,=4"],
            "[total]\nrank_points = [10, 6, 3, 1]",
            "1 b 10; 2 a 6; 3 c 1",
        ),
        (
            &["contestant,total,rank,official a,9,1,no b,8,2,yes c,1,4,"],
            "[total]\nrank_points = [10, 6, 3]\nofficial_only = true",
            "1 b 10; 2 c 3; 3 a 0",
        ),
        (&["a,5 b,5", "a,1"], "[total]\nbest = 1\ntie_break = [\"fewer-rounds\"]", "1 b 5; 2 a 5"),
        (
            &["a,5 b,7 c,10", "a,5 b,3"],
            "[total]\ntie_break = [\"round 2\"]",
            "1 a 10; 2 b 10; 3 c 10",
        ),
        (&["a,5 b,7", "a,5 b,3"], "[total]\ntie_break = [\"best-rounds\"]", "1 b 10; 2 a 10"),
        (&["contestant;total a;0,1", "a,0.2"], "", "1 a 0.3"),
    ];
    for (tables, rest, wanted) in cases {
        assert_eq!(table(&series(tables, rest), &[]), wanted, "{tables:?} {rest}");
    }
}

#[test]
fn of_two_equal_rounds_the_earlier_is_struck_out() {
    let folder = series(&["ana,7", "ana,7", "ben,1"], "[total]\nbest = 1");
    let rounds = json!({"1": {"score": 7, "counted": false}, "2": {"score": 7, "counted": true}});
    assert_eq!(folder.json(&["standings", "series.toml"])["standings"][0]["rounds"], rounds);
    assert!(run(&folder, "standings series.toml").stdout.contains("(7)"));
}

#[test]
fn csv_has_the_ranks_the_roster_the_rounds_and_the_total() {
    let roster = "contestant,name,official\nAna,Ana A,no\nben,,\n";
    let folder = with_roster(series(&["ana,7 ben,2", "ben,1"], ""), roster);
    assert_eq!(
        run(&folder, "standings series.toml --format csv").succeeds().stdout,
        "rank,official_rank,contestant,name,official,round 1,round 2,total\n\
         1,,Ana,Ana A,no,7,,7\n2,1,ben,,,2,1,3\n"
    );
}

#[test]
fn a_rounds_own_roster_says_who_played_it_officially() {
    let rest = "roster = \"own.csv\"\n[total]\nofficial_only = true";
    let folder = series(&["ana,1 ben,2", "ana,10 ben,20"], rest);
    folder.write("own.csv", "contestant,official\nben,no\n");
    assert_eq!(table(&folder, &[]), "1 ana 11; 2 ben 2");
}

#[test]
fn a_category_is_ranked_afresh_with_the_whole_fields_scores() {
    let folder = series(&["ana,200 ben,100 cal,50"], "[total]\nnormalise = { winner = 100 }");
    let folder =
        with_roster(folder, "contestant,category\nana,open\nben,open;junior\ncal,Junior\n");
    assert_eq!(table(&folder, &["--category", "JUNIOR"]), "1 ben 50; 2 cal 25");
    run(&folder, "standings series.toml --category junoir").refuses(&["junoir", "did you mean"]);
}

#[test]
fn a_team_totals_its_best_members() {
    let folder = series(&["a,9 b,8 c,7 d,17 e,1 f,99"], "[teams]\nby = \"country\"\nbest = 2");
    let folder = with_roster(folder, "contestant,country\na,FRA\nb,fra\nc,FRA\nd,CHN\ne,SWE\nf,\n");
    assert_eq!(
        run(&folder, "standings series.toml --teams --format csv").succeeds().stdout,
        "rank,team,members,size,total\n1,CHN,d 17,1,17\n1,FRA,\"a 9, b 8\",3,17\n3,SWE,e 1,1,1\n"
    );
    let teams = &folder.json(&["standings", "series.toml", "--teams"])["teams"];
    assert_eq!(teams[1]["members"][2], json!({"contestant": "c", "total": 7, "counted": false}));
}

#[test]
fn someone_disqualified_has_not_played_and_sets_no_winners_total() {
    let folder = series(&[], "[total]\nnormalise = { winner = 100 }\n");
    assert_eq!(table(&with_graded_round(folder, "ana,,disqualify,,Help\n"), &[]), "1 ben 100");
}

#[test]
fn the_table_that_grade_writes_serves_as_scores() {
    let graded = with_graded_round(series(&[], ""), "ana,,disqualify,,Help\n");
    graded.write("answers.csv", ANSWERS.replace("ben", "=ben"));
    for scores in ["scores.csv", "scores.xlsx"] {
        run(&graded, &format!("grade round.toml answers.csv --rulings rulings.csv -o {scores}"))
            .succeeds();
        let text = format!("format = 1\ntitle = \"S\"\n[[round]]\nid = 1\nscores = \"{scores}\"");
        assert_eq!(table(graded.write("series.toml", text), &[]), "1 =ben 10");
    }
}

#[test]
fn a_provisional_round_makes_the_season_provisional() {
    let folder = with_graded_round(series(&["ana,1"], ""), "");
    assert_eq!(folder.json(&["standings", "series.toml"])["provisional"], false);
    folder.write("answers.csv", format!("{ANSWERS},418257369,\n"));
    assert_eq!(folder.json(&["standings", "series.toml"])["provisional"], true);
    assert!(
        run(&folder, "standings series.toml").stdout.contains("Provisional, because of round g")
    );
    run(&folder, "standings series.toml --strict").refuses(&["provisional"]);
}

#[test]
fn names_that_nearly_match_across_rounds_are_pointed_out_and_kept_apart() {
    let folder = series(&["Marianne,1 Johann,2 Johanna,3", "Mariane,4"], "");
    let done = run(&folder, "standings series.toml").says(&["r2.csv:2", "Marianne", "Mariane"]);
    assert!(!done.stderr.contains("Johann"), "both played round 1: {}", done.stderr);
    assert_eq!(table(&folder, &[]).split("; ").count(), 4);
}

#[test]
fn any_number_of_rounds_keep_their_figures_at_eighty_columns() {
    for rounds in [8, 9, 30] {
        let folder = series(&vec!["Wolfgang-Amadeus,1664.75"; rounds], "[total]\nbest = 6");
        let shown = run(&folder, "standings series.toml").succeeds().stdout;
        assert!(shown.lines().all(|line| line.chars().count() <= 80), "{shown}");
        assert_eq!(shown.matches("1664.75").count(), rounds, "{shown}");
    }
}

#[test]
fn the_shipped_season_is_of_both_booklet_rounds() {
    let season = Folder::new().json(&["standings", &shipped("rounds/season.toml"), "--teams"]);
    let lines = season["standings"].as_array().unwrap();
    for round in ["1", "2"] {
        assert!(lines.iter().any(|line| line["rounds"][round]["score"] == 100));
    }
    assert_eq!(season["teams"][0]["rank"], 1);
}
