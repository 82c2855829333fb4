//! The site of a championship.

use crate::common::{Folder, files_under};
use crate::{assert_holds, played, playoff, run, series};

fn published(folder: Folder) -> Folder {
    run(&folder, "publish series.toml --to site").succeeds();
    folder
}

/// The names on a page's podium.
fn podium(folder: &Folder, page: &str) -> Vec<String> {
    let page = folder.read(&format!("site/{page}.html"));
    let name = |tile: &str| {
        tile.split("</b>")
            .next()
            .unwrap()
            .trim_end_matches("</a>")
            .rsplit('>')
            .next()
            .unwrap()
            .to_owned()
    };
    page.split("class=\"medal").skip(1).map(name).collect()
}

#[test]
fn medals_wait_for_the_playoff_and_then_follow_it_on_the_front_page_alone() {
    let before = published(playoff("stagger = { per_place = 30 }"));
    assert_holds(
        &before.read("site/index.html"),
        &["<tr class=\"cut\">", "0:01:00", "still to be decided"],
        &["medal"],
    );
    assert_holds(
        &before.read("site/round-1/index.html"),
        &[],
        &["class=\"cut\"", "Provisional", "medal"],
    );
    run(&before, "publish series.toml --to site --strict").refuses(&["provisional"]);

    let after = published(played("contestant,rank\ncal,1\nana,2\nben,3\n"));
    assert_eq!(podium(&after, "index"), ["Cal Example", "Ana Example", "Ben Example"]);
    assert_holds(
        &after.read("site/index.html"),
        &["<h2>Play-off</h2>"],
        &["class=\"cut\"", "Provisional"],
    );
    assert!(podium(&after, "round-1/index").is_empty());
}

#[test]
fn a_category_and_the_teams_follow_their_own_playoffs() {
    let folder = playoff(
        "category = \"U18\"\nresults = \"u18.csv\"\n[[category]]\nname = \"U18\"\nborn_from = 2008-01-01\n\
         [teams]\nby = \"team\"\nunofficial = \"Owls\"\n[[playoff]]\nid = 2\nqualify = 2\nof = \"teams\"\nresults = \"t.csv\"",
    );
    folder
        .write("u18.csv", "contestant,rank\ncal,1\nben,2\n")
        .write("t.csv", "team,rank\nMoles,1\nFoxes,2\n");
    let folder = published(folder);
    assert_eq!(podium(&folder, "index"), ["Ana Example", "Ben Example", "Cal Example"]);
    assert_eq!(podium(&folder, "category-u18"), ["Cal Example", "Ben Example"]);
    assert_eq!(podium(&folder, "teams"), ["Moles", "Foxes"]);
}

#[test]
fn where_guests_cannot_play_off_they_take_no_medal_in_a_category_either() {
    let folder = playoff("");
    folder.write("roster.csv", "contestant,official,category\nana,no,a\nben,,a\ncal,,a\n");
    assert_eq!(podium(&published(folder), "category-a"), ["ben", "cal"]);
}

#[test]
fn an_alias_that_a_file_gives_as_a_name_is_not_shown() {
    let folder = series("");
    folder
        .write("roster.csv", "contestant,aliases\nana,kestrel\n")
        .write("r1.csv", "contestant,name,total\nkestrel,Kestrel,5\n");
    assert_eq!(podium(&published(folder), "index"), ["ana"]);
}

#[test]
fn a_round_to_come_has_no_page_and_withholds_the_medals() {
    let folder = published(series("[[round]]\nid = 2\nmanifest = \"paper.toml\""));
    assert_holds(&folder.read("site/index.html"), &["after 1 of 2 rounds"], &["medal", "round-2/"]);
    assert!(!folder.path("site/round-2").exists());
}

#[test]
fn aliases_and_dates_of_birth_are_in_no_published_file() {
    let folder = series(
        "[[round]]\nid = 2\nmanifest = \"paper.toml\"\nsubmissions = \"m.csv\"\nrulings = \"rulings.csv\"\n\
         [[category]]\nname = \"U18\"\nborn_from = 2008-01-01\n[[playoff]]\nid = 1\nqualify = 2\nresults = \"f.csv\"",
    );
    folder
        .write("m.csv", "contestant,1,2\nkestrel,ok,x\n902,ok,ok\n")
        .write("f.csv", "contestant,rank\nkestrel,1\n902,2\n");
    folder
        .write("rulings.csv", "contestant,puzzle,action,value,reason\nkestrel,2,right,,Misread\n");
    run(&folder, "publish series.toml --to out --reveal --show contestant").succeeds();
    for kind in ["marks", "slips", "starts", "certificates"] {
        run(&folder, &format!("print {kind} series.toml -o out/{kind}.html")).succeeds();
    }
    run(&folder, "standings series.toml -o out/wall.html").succeeds();
    for (path, bytes) in
        files_under(&folder.path("out")).into_iter().filter(|it| !it.0.starts_with(".gridmark"))
    {
        let text = String::from_utf8_lossy(&bytes);
        assert!(
            ["kestrel", ">902<", ",902", "1990", "2009-"].iter().all(|it| !text.contains(it)),
            "{path:?}"
        );
    }
    for column in ["born", "Aliases"] {
        run(&folder, &format!("publish series.toml --to out --show {column}"))
            .refuses(&["never published"]);
    }
}
