//! The catalogues against each other and against the code, and an organiser's own.

use std::collections::BTreeSet;
use std::path::Path;

use fluent_bundle::FluentResource;
use itertools::Itertools;

use super::own::{entries, read, variables};
use super::*;
use crate::base::diagnostic::Source;
use crate::base::points::Points;

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

fn ids(catalogue: &str) -> BTreeSet<&str> {
    entries(catalogue).into_keys().filter(|id| !id.starts_with("helper-")).collect()
}

/// The names in brackets that a message and its helpers choose between.
fn choices<'t>(catalogue: &'t str, id: &str) -> BTreeSet<&'t str> {
    let all = entries(catalogue);
    let words = all[id].1.split([' ', '{', '}', '\n']).filter(|it| it.starts_with("helper-"));
    let lines = words.chain([id]).flat_map(|id| all[id].1.lines().map(str::trim_start));
    let names =
        lines.filter_map(|it| it.trim_start_matches('*').strip_prefix('[')?.split_once(']'));
    names
        .map(|it| it.0)
        .filter(|it| !PLURAL_FORMS.contains(it) && it.parse::<u8>().is_err())
        .collect()
}

fn own(text: &str) -> Result<(Language, String), String> {
    let read =
        read(&Source::new("own.ftl", text.into(), None)).map_err(|error| error.to_string())?;
    Ok((read.0, read.1.iter().map(|warning| warning.render(false)).join("\n")))
}

#[test]
fn each_catalogue_has_every_message_with_all_its_values_and_choices() {
    let english = CATALOGUES[0].1;
    for (code, text) in CATALOGUES {
        assert!(FluentResource::try_new(text.into()).is_ok(), "{code}");
        assert_eq!(ids(text), ids(english), "{code}");
        assert_eq!(own(text).unwrap().1, "", "{code}");
        assert_eq!(say!(Language::built_in(code).unwrap(), "language"), code);
        assert!(
            code == "en" || text.lines().next().unwrap().contains("Model-translated"),
            "{code}"
        );
        // English chooses by a colour only for its article.
        for id in ids(english).into_iter().filter(|id| *id != "mark-coloured" || code != "en") {
            let (own, wanted) = (choices(text, id), choices(english, id));
            assert!(own.is_superset(&wanted), "{code} {id}: {own:?} lacks some of {wanted:?}");
        }
    }
}

#[test]
fn each_message_can_be_said_in_each_of_its_forms() {
    for (code, text) in CATALOGUES {
        let (language, model) = (Language::built_in(code).unwrap(), entries(CATALOGUES[0].1));
        let names: BTreeSet<_> = model.values().flat_map(|it| variables(it.1)).collect();
        for id in ids(text) {
            let numbers = ["0", "1", "2", "5", "21", "1.5"].map(|it| Phrase::Number(it.into()));
            for value in choices(text, id).into_iter().map(Phrase::from).chain(numbers) {
                let values = names.iter().map(|&name| (name, value.clone())).collect_vec();
                let said = language.format(id, &values);
                assert!(said.is_some_and(|it| !it.trim().is_empty()), "{code} {id} {value:?}");
            }
        }
    }
}

#[test]
fn every_colour_has_its_own_word() {
    let colours = "black white grey red orange yellow green blue purple pink".split(' ');
    for (code, _) in CATALOGUES {
        let language = Language::built_in(code).unwrap();
        let shapes =
            choices(CATALOGUES[0].1, "mark-coloured").into_iter().filter(|&it| it != "orange");
        let marks = shapes.cartesian_product(colours.clone());
        let marks = marks.map(|(shape, colour)| say!(language, "mark-coloured", shape, colour));
        let labels =
            colours.clone().map(|colour| say!(language, "label-coloured", label = "7", colour));
        assert_eq!(marks.chain(labels).duplicates().collect_vec(), [""; 0], "{code}");
    }
}

#[test]
fn the_code_asks_for_every_message_and_for_no_other() {
    let (mut folders, mut code) =
        (vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src")], String::new());
    while let Some(folder) = folders.pop() {
        for path in std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()) {
            match path.extension().and_then(|it| it.to_str()) {
                None => folders.push(path),
                Some("rs" | "html" | "js") if !path.ends_with("language/tests.rs") => {
                    code += &std::fs::read_to_string(path).unwrap();
                }
                _ => {}
            }
        }
    }
    let code: String = code.split_whitespace().collect();
    let known = ids(CATALOGUES[0].1);
    let by_script = |id: &'static str| id.split_once("-script-").map(|it| it.1);
    for &id in &known {
        let is_used = |name: &str| code.contains(&format!("\"{name}\""));
        assert!(is_used(id) || by_script(id).is_some_and(is_used), "{id} is never used");
    }
    for start in ["phrase!(\"", "{{t(\"", "language,\"", "say(\""] {
        for id in code.split(start).skip(1).filter_map(|rest| rest.split('"').next()) {
            assert!(
                known.iter().any(|&it| it == id || by_script(it) == Some(id)),
                "no message {id}"
            );
        }
    }
}

#[test]
fn numbers_take_their_languages_plural_forms_and_stay_exact() {
    let points = |code, text| {
        say!(Language::built_in(code).unwrap(), "points", points = Points::parse(text).unwrap())
    };
    let endings = |code| ["1", "2", "5", "21", "1.5"].map(|it| points(code, it).replace(it, ""));
    let [one, two, five, twenty_one, fraction] = endings("ru");
    assert!([&one, &two, &five].iter().all_unique() && twenty_one == one && fraction == two);
    let [one, two, five, twenty_one, _] = endings("cs");
    assert!([&one, &two, &five].iter().all_unique() && twenty_one == five);
    assert_eq!(points("en", "999999.999999"), "999999.999999 points");
    let product = phrase!("product-means", value = 6_461_081_889_226_673_299_u64);
    assert!(product.to_string().contains("6461081889226673299"));
}

#[test]
fn an_own_catalogue_falls_back_on_its_language_or_else_on_english() {
    let (language, warnings) = own("language = de-CH\nsite-results = Rangliste").unwrap();
    assert_eq!((&*say!(language, "site-results"), &*warnings), ("Rangliste", ""));
    assert_eq!(say!(language, "example"), say!(Language::built_in("de").unwrap(), "example"));

    let french = "language = fr\npoints = { $points ->\n [one] un\n *[other] plusieurs\n}";
    let (language, warnings) = own(french).unwrap();
    assert_eq!(say!(language, "points", points = 0), "un");
    assert_eq!(say!(language, "example"), "Example");
    assert!(warnings.contains("which stay English: and, or"), "{warnings}");
}

#[test]
fn a_fault_in_an_own_catalogue_is_named_with_its_line() {
    for (text, is_error, words) in [
        ("example = Exemple", true, "does not give its language's code"),
        ("language = French", true, "not a language's code"),
        ("language = de\n example = A", true, "do not indent the next line"),
        ("language = \"de\"\npoints = { $points ->\n [eins] P\n *[other] Q\n}", false, "`[eins]`"),
        ("language = de\n\nround = Runde { $id\n", true, "own.ftl:3"),
        ("language = de\nround = Runde { $nummer }", true, "`round` has no value `$nummer`"),
        ("language = de\nsum-means = die Summe stimmt.", false, "`sum-means` leaves out `$sum`"),
        ("language = de\nexampel = Muster", false, "did you mean `example`?"),
        ("language = de\nexample = A\nexample = B", false, "`example` stands twice"),
        ("language = de\nexample = { helper-lost }", true, "`helper-lost`"),
    ] {
        let said = own(text).map(|it| it.1);
        assert_eq!(said.is_err(), is_error, "{text}");
        let said = said.unwrap_or_else(|error| error);
        assert!(said.contains(words), "{said}");
    }
    let (looped, _) = own("language = en\nexample = { example }").unwrap();
    assert_eq!(say!(looped, "example"), "Example");
}
