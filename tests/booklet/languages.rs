//! Booklets in other languages.

use crate::common::english::english_in;
use crate::{CLASSIC, draw, examples_in, round, rules};

const SETTINGS: &str = "language = 'ru'\nauthors = ['Автор']\n[booklet]\nname_box = true\n\
    [timing]\nminutes = 7.5\nopens = 2026-01-16T12:00:00Z\ncloses = 2026-03-16T12:00:00Z\n\
    [scoring]\nwrong = 1\nretry_percent = [100, 50]\n\
    [bonus]\nper_minute = 2\none_wrong_per_minute = 1\nminor_percent = 80\nby_place = [5]\n";

/// A booklet with a Russian title.
fn russian(puzzles: &str, options: &[&str]) -> String {
    let folder = round(&format!("{SETTINGS}{puzzles}"));
    folder.write("round.toml", folder.read("round.toml").replace("Club round", "Тур"));
    draw(&folder, "b.html", options)
}

#[test]
fn no_english_is_left_of_any_rule_or_board() {
    let all = rules::examples().into_iter().map(|it| it.1).chain(examples_in("docs/boards.md"));
    // A setter's words and formulas are their own.
    let all = all.filter(|it| !it.contains("formula")).zip(1..);
    let all: String =
        all.map(|(it, id)| it.replacen("id = \"1\"", &format!("id = {id}"), 1) + "\n").collect();
    for options in [&[][..], &["--solutions"], &["--instructions"]] {
        let page = russian(&all, options);
        assert!(page.contains("<html lang=\"ru\">"));
        assert_eq!(english_in(&page), [""; 0], "{options:?}");
    }
    assert!(english_in(&draw(&round(CLASSIC), "b.html", &[])).contains(&"Fill".into()));
}

#[test]
fn no_english_is_left_of_any_mark_or_note() {
    let mut rules = vec![
        "{ type = 'formula', each = '2x2', marked = ['r1c1:r2c2'], holds = 'a < d' }".to_owned(),
        "{ type = 'formula', each = 'knight', holds = 'a != b' }".into(),
        "{ type = 'formula', cells = 'r1c1 r4c4', holds = 'a < b' }".into(),
    ];
    for shape in
        "circle square diamond shade line arrow cage dot bar pointer outside none".split(' ')
    {
        for look in [
            "",
            ", label = '3'",
            ", colour = 'orange', filled = true",
            ", colour = 'blue', label = '?'",
        ] {
            let mark = format!("mark = {{ shape = '{shape}'{look} }}");
            rules.push(format!("{{ type = 'thermo', cells = 'r1c1 r1c2', {mark} }}"));
            rules.push(format!("{{ type = 'sum', cells = 'r1c1 r1c2', sum = 3, {mark} }}"));
        }
    }
    let puzzle = |(rule, id)| {
        format!(
            "[[puzzle]]\nid = {id}\npoints = 1\nsize = 4\nunproven = true\nanswer = ['1', '2']\nrules = [{rule}]\n"
        )
    };
    let all: String = rules.iter().zip(1..).map(puzzle).collect();
    assert_eq!(english_in(&russian(&all, &[])), [""; 0]);
}

#[test]
fn an_organisers_own_catalogue_words_the_booklet_however_it_was_saved() {
    let folder = round(&format!("language = 'words/fr.ftl'\n{CLASSIC}"));
    let english = folder.run(&["catalogue"]).succeeds().stdout;
    let french =
        english.replace("language = en", "language = fr").replace("= Answers", "= Réponses <b>");
    let utf16 = format!(
        "\u{feff}{}",
        french.replace("\n    ", "\n\t").replace("\n   ", "\n\u{a0}").replace('\n', "\r\n")
    );
    let utf16: Vec<u8> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [french.into_bytes(), utf16] {
        let run =
            folder.write("words/fr.ftl", bytes).run(&["booklet", "round.toml", "-o", "b.html"]);
        assert_eq!(run.succeeds().stderr, "Wrote b.html.\n");
        let page = folder.read("b.html");
        assert!(
            page.contains("<html lang=\"fr\">") && page.contains("<h2>Réponses &lt;b&gt;</h2>")
        );
    }
}

#[test]
fn a_faulty_catalogue_stops_pages_and_no_grading() {
    let folder = round(&format!("language = 'fr.ftl'\n{CLASSIC}"));
    folder.write("a.csv", "contestant,1\nana,3421\n");
    folder.run(&["check", "round.toml"]).refuses(&["fr.ftl does not exist", "round.toml:3"]);
    folder.write("fr.ftl", "language = fr\nround = {");
    for command in
        ["check round.toml", "booklet round.toml -o b.html", "publish round.toml a.csv --to site"]
    {
        folder
            .run(&command.split(' ').collect::<Vec<_>>())
            .refuses(&["fr.ftl:2", "cannot read this message"]);
    }
    folder.run(&["grade", "round.toml", "a.csv"]).succeeds();
    let unknown = round(&format!("language = 'Russian'\n{CLASSIC}"));
    unknown.run(&["check", "round.toml"]).refuses(&["there is no language", "en, cs, de, ja, ru"]);
}
