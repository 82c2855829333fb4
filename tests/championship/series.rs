//! Team rounds, series within series, rounds that are shown or still to come, and aliases.

use crate::{PAPER_ROUND, assert_holds, listed, run, series, standings};

const RELAY: &str = "[[round]]\nid = \"Relay\"\nmanifest = \"paper.toml\"\nteams = true";

#[test]
fn a_team_round_that_is_graded_here_has_the_teams_for_its_roster() {
    let folder =
        series(&format!("{RELAY}\nsubmissions = \"relay.csv\"\n[teams]\nby = \"team\"\nsize = 2"));
    folder.write("paper.toml", PAPER_ROUND.replace("[scoring]", "[scoring]\nclosed_roster = true"));
    folder.write("relay.csv", "contestant,1,2\nOWLS,x,x\nfoxes,ok,ok\nMoles,ok,\n");
    let table = standings(&folder, &["--teams"]);
    assert_eq!(
        listed(&table["teams"], &["team", "total", "official_rank"]),
        "Owls 190 1, Foxes 180 null, Moles 70 null"
    );
    assert_eq!(
        (listed(&table["notices"], &["code"]), &table["provisional"]),
        (String::new(), &false.into())
    );
    assert_eq!(
        listed(&table["standings"], &["contestant", "total"]),
        "ana 100, ben 90, cal 80, dee 70, eli 60"
    );
}

#[test]
fn a_team_whose_members_have_not_played_keeps_its_team_round() {
    let folder =
        series("[[round]]\nid = 2\nscores = \"r2.csv\"\nteams = true\n[teams]\nby = \"team\"");
    folder.write("r1.csv", "contestant,total\nana,5\n").write("r2.csv", "Team,Total\nMoles,40\n");
    assert_eq!(
        listed(&standings(&folder, &["--teams"])["teams"], &["team", "total"]),
        "Moles 40, Owls 5"
    );
}

#[test]
fn the_teams_csv_gains_columns_only_with_new_settings_and_reads_back() {
    let header = |rest: &str| {
        let folder = series(&format!("[teams]\nby = \"team\"\n{rest}"));
        run(&folder, "standings series.toml --teams -o teams.csv").succeeds();
        folder.write(
            "again.toml",
            "format = 1\ntitle = \"Again\"\n[[round]]\nid = 1\nscores = \"teams.csv\"",
        );
        assert_eq!(
            listed(&folder.json(&["standings", "again.toml"])["standings"], &["contestant"]),
            "Owls, Foxes, Moles"
        );
        folder.read("teams.csv").trim_start_matches('\u{feff}').lines().next().unwrap().to_owned()
    };
    assert_eq!(header(""), "rank,team,members,size,total");
    assert_eq!(header("size = 2"), "rank,official_rank,team,members,size,total");
}

#[test]
fn a_round_to_come_keeps_the_tables_that_it_counts_for_provisional() {
    let folder = series(&format!("{RELAY}\n[teams]\nby = \"team\""));
    assert_eq!(standings(&folder, &[])["provisional"], false);
    assert_holds(
        &run(&folder, "standings series.toml --teams").stdout,
        &["after 1 of 2 rounds"],
        &[],
    );
    let folder = series(
        "[[round]]\nid = 2\nmanifest = \"paper.toml\"\n[[round]]\nid = 3\nmanifest = \"later.toml\"",
    );
    let table = standings(&folder, &[]);
    assert_eq!([&table["rounds_played"], &table["rounds_in_all"]], [1, 3]);
    assert_eq!(table["provisional"], true);
}

#[test]
fn a_series_is_provisional_while_one_within_it_is() {
    let folder = series("[[round]]\nid = \"Q\"\nseries = \"q/q.toml\"");
    let inner = "format = 1\ntitle = \"Online\"\n[[round]]\nid = 1\nmanifest = \"../paper.toml\"\nsubmissions = \"m.csv\"\n";
    folder.write("q/q.toml", inner).write("q/m.csv", "contestant,1,2\nkestrel,ok,ok\nben,ok,?\n");
    let table = standings(&folder, &[]);
    assert_eq!(
        listed(&table["standings"], &["contestant", "total"]),
        "ana 130, ben 100, cal 80, dee 70, eli 60"
    );
    assert_holds(
        &table["provisional_reasons"].to_string(),
        &["because of round Q: 1 mark not read"],
        &[],
    );
    folder.write("q/m.csv", "contestant,1,2\nana,ok,ok\n");
    assert_eq!(standings(&folder, &[])["provisional"], false);
    run(&folder, "standings series.toml -o q/m.csv").refuses(&["also an input"]);
    folder.write("q/q.toml", format!("{inner}[[round]]\nid = 2\nmanifest = \"later.toml\""));
    assert_holds(
        &run(&folder, "standings series.toml").stdout,
        &["round Q: Some rounds are not played"],
        &[],
    );
}

#[test]
fn one_person_cannot_stand_twice_in_a_round_under_two_names() {
    let folder = series("");
    folder.write("r1.csv", "contestant,total\nana,5\n901,7\n");
    run(&folder, "standings series.toml").refuses(&["r1.csv:3", "`ana` is listed twice"]);
    let folder = series("roster = \"own.csv\"");
    folder
        .write("own.csv", "contestant\nana\n901\n")
        .write("r1.csv", "contestant,total\nana,5\n901,7\n");
    run(&folder, "standings series.toml").refuses(&["lists \"ana\" twice", "\"901\""]);
}

#[test]
fn a_round_that_is_only_shown_lists_nobody_and_can_part_a_tie() {
    let folder = series(
        "[[round]]\nid = \"Last\"\nscores = \"old.csv\"\ncounts = false\n[total]\ntie_break = \"round Last\"",
    );
    folder
        .write("r1.csv", "contestant,total\nana,5\nben,5\n")
        .write("old.csv", "contestant,total\nzed,9\nben,8\nana,7\n");
    let table = standings(&folder, &[]);
    assert_eq!(listed(&table["standings"], &["rank", "contestant", "total"]), "1 ben 5, 2 ana 5");
    assert_eq!(listed(&table["notices"], &["code"]), "");
}

#[test]
fn a_bonus_column_is_read_only_for_the_tie_break() {
    let totals = "contestant,total,bonus\nana,5,yes\nben,5,\n";
    standings(series("").write("r1.csv", totals), &[]);
    let folder = series("[total]\ntie_break = \"without-bonus\"");
    run(folder.write("r1.csv", totals), "standings series.toml")
        .refuses(&["r1.csv:2", "the bonus `yes`"]);
}
