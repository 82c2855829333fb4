//! The shipped submissions do what the guides say of them.

use crate::common::{Folder, Run, shipped};
use crate::{is_provisional, totals};

fn grade(command: &str) -> Run {
    let args: Vec<_> = command
        .split(' ')
        .map(|arg| if arg.contains('/') { shipped(arg) } else { arg.into() })
        .collect();
    let args: Vec<_> = args.iter().map(String::as_str).collect();
    Folder::new().run(&[&["grade", "--format", "json"], &args[..]].concat()).succeeds()
}

#[test]
fn the_grand_prix_sample_is_provisional_until_its_rulings_are_given() {
    let command =
        "rounds/gp-2017-r7.toml submissions/gp-2017-r7.csv --roster submissions/roster.csv";
    assert!(is_provisional(&grade(command)));
    let ruled = grade(&format!("{command} --rulings submissions/gp-2017-r7-rulings.csv --strict"));
    assert!(totals(&ruled).contains("kaito.tern@example.org 600"));
    assert_eq!(ruled.json()["standings"].as_array().unwrap().len(), 34);
}

#[test]
fn the_russian_sample_is_final() {
    let run = grade("rounds/russia-2010.toml submissions/russia-2010.csv --strict");
    assert_eq!(run.json()["standings"].as_array().unwrap().len(), 33);
}

#[test]
fn the_grand_prix_example_pays_each_kind_of_bonus() {
    let command = "rounds/online.toml @responses.csv --starts @starts.csv --roster @roster.csv --rulings @rulings.csv";
    let run = grade(&command.replace('@', "submissions/online/"));
    let expected =
        "kaito.tern 223, ada.wren 214, felix.dunlin 194, priya.bulbul 44, rosa.merlin 12";
    assert_eq!(totals(&run).replace("@example.org", ""), expected);
}
