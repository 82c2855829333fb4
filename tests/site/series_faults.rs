use crate::{round, run, series, with_roster};

const STANDINGS: &str = "standings series.toml";

#[test]
fn a_faulty_series_file_names_the_line_and_the_cause() {
    for (rest, words) in [
        ("[[round]]\nid = 1\nscores = \"other.csv\"", ["series.toml:7", "`1` is listed twice"]),
        ("[[round]]\nid = 2\nscores = \"./r1.csv\"", ["series.toml:8", "r1.csv` is listed twice"]),
        ("[[round]]\nid = 2", ["series.toml:6", "nothing to score"]),
        ("manifest = \"round.toml\"", ["series.toml:6", "graded elsewhere"]),
        ("weight = -1", ["series.toml:6", "negative"]),
        ("weight = 0.000001", ["`ana` in round 1", "six decimal places"]),
        ("[total]\nbest = 0", ["series.toml:7", "`best` cannot be 0"]),
        ("[total]\nnormalize = { winner = 100 }", ["series.toml:7", "did you mean `normalise`"]),
        ("[total]\nnormalise = { winner = 1, round_to = 0 }", ["series.toml:7", "more than 0"]),
        ("[total]\nnormalise = { winner = 1 }\nrank_points = [1]", ["series.toml:8", "both"]),
        ("[total]\ntie_break = [\"round 9\"]", ["series.toml:7", "no round `9`"]),
        ("[total]\ntie_break = [\"fewer-round\"]", ["series.toml:7", "`fewer-rounds`"]),
        ("[teams]\nby = \"country\"", ["series.toml:6", "need a roster"]),
    ] {
        run(&series(&["ana,0.5"], rest), STANDINGS).refuses(&words);
    }
}

#[test]
fn the_faults_of_all_score_tables_come_in_one_run() {
    let second = "contestant,total,rank,official a,1,0, b,1,1,maybe";
    run(&series(&["ana,1 ben, ANA,2 ,4 cal,DNS", second], ""), STANDINGS).refuses(&[
        "r1.csv:3",
        "`ben` has no total",
        "`ANA` is listed twice, here and on line 2",
        "names no contestant",
        "`DNS`",
        "r2.csv:2",
        "`maybe`",
    ]);
}

#[test]
fn a_row_of_sums_or_averages_is_left_out_and_pointed_out() {
    for (label, total) in [("Total:", 12), ("Average", 6)] {
        let run = run(&series(&[&format!("a,9 b,3 {label},{total}")], ""), STANDINGS).succeeds();
        assert!(!run.says(&["r1.csv:4", label]).stdout.contains(label));
    }
}

#[test]
fn two_rounds_may_share_a_manifest_but_not_their_submissions() {
    let graded = |id, answers| {
        format!("[[round]]\nid = {id}\nmanifest = \"round.toml\"\nsubmissions = [\"{answers}\"]\n")
    };
    let folder = round();
    folder.write("more.csv", crate::ANSWERS);
    let start = format!("format = 1\ntitle = \"S\"\n{}", graded(1, "answers.csv"));
    run(folder.write("series.toml", start.clone() + &graded(2, "more.csv")), STANDINGS)
        .succeeds()
        .says(&["warning", "round.toml"]);
    run(folder.write("series.toml", start + &graded(2, "answers.csv")), STANDINGS)
        .refuses(&["`answers.csv` is listed twice"]);
}

#[test]
fn rank_points_need_everyones_rank() {
    let folder = series(&["contestant,total,rank a,9,1 b,8,"], "[total]\nrank_points = [2, 1]");
    run(&folder, STANDINGS).refuses(&["r1.csv:3", "`b` has no rank"]);
}

#[test]
fn teams_need_their_table_and_their_column() {
    run(&series(&["a,1"], ""), "standings series.toml --teams").refuses(&["[teams]"]);
    let folder =
        with_roster(series(&["a,1"], "[teams]\nby = \"contry\""), "contestant,country\na,FRA\n");
    run(&folder, STANDINGS).refuses(&["series.toml:8", "did you mean `country`"]);
}

#[test]
fn a_manifest_is_not_taken_for_a_series() {
    run(&round(), "standings round.toml").refuses(&["manifest", "gridmark grade"]);
    run(&round(), "publish round.toml --to site").refuses(&["manifest", "SUBMISSIONS"]);
}

#[test]
fn paths_start_from_the_series_file() {
    let folder = series(&["ana,7"], "");
    folder
        .write("season/series.toml", folder.read("series.toml").replace("r1.csv", "..\\\\r1.csv"));
    assert_eq!(folder.json(&["standings", "season/series.toml"])["standings"][0]["total"], 7);
}

#[cfg(unix)]
#[test]
fn a_series_past_a_limit_is_refused_under_a_cap_on_memory_and_time() {
    let rounds: String = (2..=10_001).map(|id| format!("[[round]]\nid = {id}\n")).collect();
    for (rest, limit) in [(rounds, "10,000"), ("#".repeat(9 << 20), "8 MiB")] {
        crate::limited(&series(&["a,1"], &rest), "ulimit -d 500000; ulimit -t 20", STANDINGS)
            .refuses(&[limit]);
    }
}

#[test]
fn a_comma_that_may_mark_thousands_is_not_guessed_at() {
    let folder = series(&["ana,1"], "");
    folder.write("r1.csv", "contestant;total\nana;1,234\nben;987\n");
    run(&folder, STANDINGS).refuses(&["r1.csv:2", "thousands or decimals"]);
    folder.write("r1.csv", "contestant;total\nana;1,234\nben;0,5\n");
    assert_eq!(folder.json(&["standings", "series.toml"])["standings"][0]["total"], 1.234);
}

#[test]
fn a_score_tables_columns_can_be_named() {
    let (table, csv) =
        ("Pupil,Score,total,team\nana,7,1,Owls\n", "standings series.toml --format csv");
    let folder = series(&["ana,1"], "");
    run(folder.write("r1.csv", table), csv).refuses(&["columns = { contestant = \"HEADER\" }"]);
    let by_options = run(&folder, &format!("{csv} --column contestant=pupil --column total=Score"))
        .succeeds()
        .stdout;
    assert!(by_options.ends_with("ana,7,7\n"), "{by_options}");
    let named = |total| {
        series(&["ana,1"], &format!("columns = {{ contestant = \"#1\", total = \"{total}\" }}"))
    };
    assert_eq!(run(named("Score").write("r1.csv", table), csv).stdout, by_options);
    run(named("Scor").write("r1.csv", table), csv).refuses(&["r1.csv:1", "\"Scor\""]);
}

#[test]
fn our_own_tables_read_back_as_score_tables() {
    let folder = with_roster(
        series(&["ana,1.1250"], "[teams]\nby = \"club\""),
        "contestant,club\nana,Owls\n",
    );
    for (option, line) in [("", "ana,1.125,1.125\n"), (" --teams", "Owls,1.125,1.125\n")] {
        let own =
            run(&folder, &format!("standings series.toml --format csv{option}")).succeeds().stdout;
        let again =
            run(series(&["a,1"], "").write("r1.csv", own), "standings series.toml --format csv");
        assert!(again.succeeds().stdout.ends_with(line));
    }
}

#[test]
fn a_name_at_the_foot_of_a_score_table_is_refused_only_if_it_looks_like_totals() {
    run(&series(&["a,9 b,3 Suma,2"], ""), STANDINGS).succeeds();
    for foot in ["Suma,12", "Media,6", "Max,9 Min,3", "Max,9 Average,6"] {
        run(&series(&[&format!("a,9 b,3 {foot}")], ""), STANDINGS)
            .refuses(&["r1.csv:4", "row of totals"]);
    }
}

#[test]
fn a_total_that_ran_into_the_next_column_is_refused() {
    run(&series(&["contestant,total,note a,1,028.5 b,900,"], ""), STANDINGS)
        .refuses(&["r1.csv:2", "1,028.5"]);
    run(&series(&["contestant,total,bonus a,300,120 b,200,0"], ""), STANDINGS).succeeds();
}
