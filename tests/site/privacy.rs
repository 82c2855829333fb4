use crate::common::{Folder, shipped};
use crate::{ANSWERS, ROUND, everything, round, run, series, with_roster};

const PUBLISH: &str = "publish round.toml answers.csv --to site";

#[track_caller]
fn assert_shown(folder: &Folder, shown: &[&str], hidden: &[&str]) {
    let site = everything(folder);
    shown.iter().for_each(|text| assert!(site.contains(text), "{text} is missing"));
    hidden.iter().for_each(|text| assert!(!site.contains(text), "{text} is shown"));
}

#[test]
fn no_address_is_published_wherever_it_was_typed() {
    let folder = round();
    folder.write("round.toml", ROUND.replace("Club round", "Club round (secret0@example.org)"));
    folder.write(
        "answers.csv",
        "contestant,1,2\nsecret1@example.org,418257369,secret2@example.org\n\
         ben,418257369,Secret3@Example.org\ncal,1,2\n,secret4@example.org,\n",
    );
    folder.write(
        "roster.csv",
        "contestant,name,team,category,email\nben,Ben <secret5@example.org>,secret6@example.org,\
         secret7@example.org,secret8@example.org\ncal,secret9@example.org,,,\n",
    );
    let ruling = "ben,,adjust,1,Asked from secret10@example.org";
    folder.write("rulings.csv", format!("contestant,puzzle,action,value,reason\n{ruling}\n"));
    let options = "--roster roster.csv --rulings rulings.csv --reveal --show email";
    run(&folder, &format!("{PUBLISH} {options}"))
        .succeeds()
        .says(&["pseudonym", "secret1@example.org"]);
    assert_shown(&folder, &[">ben<", ">cal<", "asked from", "solver "], &["secret", "example"]);
}

#[test]
fn a_pseudonym_is_the_same_in_every_round_and_release() {
    let folder = series(&["ben,9 Ana@Example.org,7"], "");
    run(&folder, "publish series.toml --to site").succeeds().says(&["Solver 6S6AHWA8"]);
    assert!(folder.read("site/standings.csv").contains("2,2,Solver 6S6AHWA8,7,7"));
}

#[test]
fn a_private_column_or_id_is_shown_only_when_asked_for() {
    let folder = round();
    folder.write("answers.csv", ANSWERS.replace("ana", "pupil4711"));
    folder.write(
        "roster.csv",
        "contestant,name,country,School,born\npupil4711,Ana,FRA,Hilltop,y2011\n",
    );
    let publish = format!("{PUBLISH} --roster roster.csv");
    run(&folder, &publish).succeeds();
    assert_shown(&folder, &[">ana<", ">fra<"], &["hilltop", "school", "y2011", "pupil4711"]);
    run(&folder, &format!("{publish} --show school --show contestant")).succeeds();
    assert_shown(&folder, &["hilltop", "pupil4711"], &["y2011"]);
    run(&folder, &format!("{publish} --show schol")).refuses(&["did you mean `School`"]);
}

#[test]
fn teams_by_a_private_column_wait_for_show() {
    let folder =
        with_roster(series(&["a,1"], "[teams]\nby = \"school\""), "contestant,school\na,Hilltop\n");
    run(&folder, "publish series.toml --to site").succeeds().says(&["--show \"school\""]);
    assert_shown(&folder, &[], &["hilltop", "teams.html"]);
    run(&folder, "publish series.toml --to site --show school").succeeds();
    assert!(folder.read("site/teams.csv").contains("1,Hilltop,a 1,1,1"));
}

#[test]
fn keys_answers_and_reasons_come_with_reveal_and_go_without_it() {
    let folder = round();
    let ruling = "ben,,adjust,1,Nearly sent the key";
    folder.write("rulings.csv", format!("contestant,puzzle,action,value,reason\n{ruling}\n"));
    let secrets = ["418257369", "936142758", "857241639", "nearly sent", "backwards"];
    run(&folder, &format!("{PUBLISH} --rulings rulings.csv --reveal")).succeeds();
    assert_shown(&folder, &secrets, &[]);
    run(&folder, &format!("{PUBLISH} --rulings rulings.csv")).succeeds();
    assert_shown(&folder, &[], &secrets);
}

#[test]
fn a_key_typed_as_a_name_is_not_given_away() {
    let folder = round();
    run(folder.write("answers.csv", ANSWERS.replace("ben", "936142758")), PUBLISH)
        .says(&["pseudonym"]);
    assert_shown(&folder, &[], &["936142758"]);
}

#[test]
fn the_shipped_season_shows_pictures_only_with_reveal_and_never_an_address() {
    let (folder, season) = (Folder::new(), shipped("rounds/season.toml"));
    folder.run(&["publish", &season, "--to", "site", "--reveal"]).succeeds();
    assert_shown(&folder, &["367594218", ".svg"], &["example.org", "exampleorg"]);
    folder.run(&["publish", &season, "--to", "site"]).succeeds();
    assert_shown(&folder, &["ada wren"], &["367594218", ".svg"]);
}
