use std::path::Path;

use crate::common::Folder;
use crate::{ANSWERS, ROUND, everything, files, round, run, series, with_roster};

/// A round of scores and a graded one, with categories and teams.
fn season() -> Folder {
    let rest = "[[round]]\nid = \"Final/é\"\nmanifest = \"round.toml\"\nsubmissions = [\"answers.csv\"]\n\
                [total]\nbest = 1\n[teams]\nby = \"team\"\n";
    let roster = "contestant,name,team,category\nana,<b>Bo</b>,Owls,Open\n\
                  ben,=1+1,Owls,Open;U/18\ncal,Cal,Larks,U 18;Юниоры\n";
    let folder = with_roster(series(&["ana,5 ben,40 cal,7"], rest), roster);
    folder.write("round.toml", ROUND).write("answers.csv", ANSWERS);
    folder
}

#[test]
fn every_link_leads_to_a_file_of_the_site_and_every_file_has_a_link() {
    let folder = season();
    run(&folder, "publish series.toml --to site --reveal").succeeds();
    let site = files(&folder.path("site"));
    let mut unlinked: Vec<_> = site.keys().filter(|name| !name.starts_with('.')).collect();
    for (name, bytes) in site.iter().filter(|(name, _)| name.ends_with(".html")) {
        let page = std::str::from_utf8(bytes).unwrap();
        let links = [" href=\"", " src=\""].into_iter().flat_map(|start| page.split(start).skip(1));
        for link in
            links.map(|rest| rest.split('"').next().unwrap()).filter(|link| *link != "data:,")
        {
            let in_folder = Path::new(name).parent() != Some(Path::new(""));
            let target = if in_folder { link.strip_prefix("../").unwrap() } else { link };
            assert!(site.contains_key(target), "{name} links to {link}");
            unlinked.retain(|name| *name != target);
        }
    }
    // A round's downloads are also there under the names that scripts know.
    unlinked.retain(|name| {
        let copy = name.split_once('/').map(|(round, file)| format!("{round}/{round}-{file}"));
        copy.and_then(|copy| site.get(&copy)) != site.get(*name)
    });
    assert_eq!(unlinked, [""; 0]);
}

#[test]
fn a_season_has_its_rounds_teams_categories_statistics_and_cards() {
    let folder = season();
    run(&folder, "publish series.toml --to site").succeeds();
    assert!(folder.read("site/index.html").contains("<s>5</s>"));
    assert!(folder.read("site/round-final-e/puzzles.html").contains("50.0%"));
    for (name, line) in [
        ("standings.csv", "1,1,'=1+1,Owls,Open;U/18,40,10,40"),
        ("round-1/results.csv", "2,2,Cal,Larks,U 18;Юниоры,7"),
        ("round-final-e/results.csv", "1,1,<b>Bo</b>,Owls,Open,10,20,30,0,0,30,"),
        ("category-u-18.csv", "1,1,Cal,Larks,U 18;Юниоры,7,,7"),
        ("teams.csv", "1,Owls,'=1+1 40, <b>Bo</b> 30,2,70"),
    ] {
        let table = folder.read(&format!("site/{name}")).replace('"', "");
        assert!(table.lines().any(|own| own == line), "{name}:\n{table}");
    }
    assert_eq!(files(&folder.path("site/cards")).len(), 3);
}

#[test]
fn a_name_with_markup_is_text_on_every_page() {
    let folder = season();
    run(&folder, "publish series.toml --to site --reveal").succeeds();
    for (name, bytes) in files(&folder.path("site")).iter().filter(|file| file.0.ends_with(".html"))
    {
        assert!(!String::from_utf8_lossy(bytes).contains("<b>Bo"), "{name}");
    }
    assert!(folder.read("site/index.html").contains("&lt;b&gt;Bo&lt;/b&gt;"));
}

#[test]
fn a_site_for_one_category_has_nobody_else() {
    let folder = season();
    run(&folder, "publish series.toml --to site --category U/18").succeeds();
    assert!(!everything(&folder).contains("bo&lt;") && !everything(&folder).contains("larks"));
    assert!(folder.read("site/round-final-e/results.csv").contains("\n1,1,'=1+1"));
}

#[test]
fn a_provisional_site_says_so_and_strict_publishes_none() {
    let folder = round();
    folder.write("answers.csv", format!("{ANSWERS},418257369,\n"));
    run(&folder, "publish round.toml answers.csv --to site --strict").refuses(&["provisional"]);
    assert!(!folder.path("site").exists());
    run(&folder, "publish round.toml answers.csv --to site").succeeds();
    for (name, bytes) in files(&folder.path("site")).iter().filter(|file| file.0.ends_with(".html"))
    {
        assert!(String::from_utf8_lossy(bytes).contains("Provisional"), "{name}");
    }
}

#[test]
fn a_round_that_nobody_has_entered_yet_can_be_published() {
    let folder = round();
    folder.write("answers.csv", "contestant,1,2\n");
    run(&folder, "publish round.toml answers.csv --to site --reveal").succeeds();
    assert!(folder.read("site/index.html").contains("0 contestants"));
}
