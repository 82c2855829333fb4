use crate::contest::{Contest, assert_says, fields, list, text};

const ROWS: &str = "contestant,elapsed,1,2
    ana,10:00,418257,
    ben,20:00,418275,936142
    cal,1:00:20,418257,936142
    dee,30:00,,936142";

fn graded() -> Contest {
    let contest = Contest::new("[timing]\nminutes = 60", ROWS);
    contest.run("grade", &["--output", "old.json"]).succeeds();
    contest
}

/// Each mover with the kinds of their causes: `ben ruling, dee others`.
fn moves(contest: &Contest) -> String {
    let regrade = contest.json("grade", &["--against", "old.json"]);
    let line = |it: &serde_json::Value| {
        format!("{} {}", text(&it["contestant"]), fields(&it["causes"], "kind").join("+"))
    };
    Vec::from_iter(list(&regrade["changes"]).map(line)).join(", ")
}

fn edit(contest: &Contest, name: &str, from: &str, to: &str) {
    contest.folder.write(name, contest.folder.read(name).replace(from, to));
}

#[test]
fn the_same_inputs_move_nobody() {
    assert_says(
        &graded().run("grade", &["--against", "old.json"]).stdout,
        &["No total and no rank changed"],
    );
}

#[test]
fn a_ruling_is_named_with_its_reason_and_so_is_its_withdrawal() {
    let contest = graded().rulings(",1,accept,418275,Smudged");
    assert_eq!(moves(&contest), "ben ruling, dee others");
    let table = contest.run("grade", &["--against", "old.json", "--format", "markdown"]).stdout;
    assert_says(&table, &["wrong → right (+10)", "accept 418275", "Smudged", "passed by ben"]);
    contest.run("grade", &["--output", "old.json"]).succeeds();
    assert_eq!(moves(&contest.rulings("")), "ben withdrawn-ruling, dee others");
}

#[test]
fn every_kind_of_ruling_is_found_as_the_cause() {
    for (ruling, expected) in [
        ("cal,,extend,20", "cal ruling+ruling, ben others, dee others, ana others"),
        ("ana,,adjust,1", "ana ruling"),
        ("ana,1,points,1", "ana ruling"),
        ("cal,,disqualify,", "cal ruling"),
        ("ana,,merge,dee", "dee ruling, ana ruling, ben others, cal others"),
        (",1,void,", "ana ruling, cal ruling"),
    ] {
        assert_eq!(moves(&graded().rulings(&format!("{ruling},Why"))), expected, "{ruling}");
    }
}

#[test]
fn a_changed_key_answer_or_value_is_named() {
    for (name, from, to, expected) in [
        ("round.toml", "418257", "418275", "ben key, ana key, dee others, cal others"),
        ("round.toml", "points = 10", "points = 11", "ana points"),
        ("round.toml", "minutes = 60", "minutes = 25", "dee time, ana others, cal others"),
        ("s.csv", "418275", "418257", "ben answer, dee others"),
        ("s.csv", "ana", "eve", "eve listed, ana unlisted"),
    ] {
        let contest = graded();
        edit(&contest, name, from, to);
        assert_eq!(moves(&contest), expected, "{to}");
    }
}

#[test]
fn only_the_json_of_a_grade_is_compared_and_it_is_never_overwritten() {
    let contest = graded();
    contest
        .run("grade", &["--against", "old.json", "--output", "old.json"])
        .refuses(&["also an input"]);
    contest.run("grade", &["--against", "s.csv"]).refuses(&["not the JSON"]);
    contest.run("stats", &["--output", "old.json"]).succeeds();
    contest.run("grade", &["--against", "old.json"]).refuses(&["`stats`"]);
}

#[test]
fn withdrawing_a_cut_in_time_is_why_a_late_answer_counts() {
    let contest = graded().rulings("dee,,extend,-2000,Started early");
    contest.run("grade", &["--output", "old.json"]).succeeds();
    assert!(moves(&contest.rulings("")).starts_with("dee withdrawn-ruling,"));
}
