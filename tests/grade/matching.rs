use crate::contest::{Contest, small_grid};

/// Sends each answer to puzzle 1 under a name of its own, and compares one field of the results.
#[track_caller]
fn expect(manifest: &str, field: &str, answers: &[(&str, &str)]) {
    let row = |(index, (answer, _)): (usize, &(&str, &str))| {
        format!("p{index:02},1,\"{}\"\n", answer.replace('"', "\"\""))
    };
    let rows: String = answers.iter().enumerate().map(row).collect();
    let results =
        Contest::of(manifest, &format!("contestant,puzzle,answer\n{rows}")).results("1", field);
    let results: Vec<_> = answers.iter().map(|pair| pair.0).zip(results.split(' ')).collect();
    assert_eq!(results, answers);
}

fn literal(answer: &str) -> String {
    format!("[[puzzle]]\nid = 1\npoints = 10\nanswer = {answer}\n")
}

#[test]
fn separators_never_matter_in_a_key_from_a_grid() {
    let answers = [
        ("1234 3412", "right"),
        ("123 43412", "right"),
        ("1.2.3.4-3|4/1;2,", "right"),
        ("’１２３４、3412", "right"),
        ("1234_3412", "wrong"),
        ("-", "missing"),
    ];
    expect(&small_grid("1234"), "verdict", &answers);
}

#[test]
fn a_look_alike_is_latin_unless_the_puzzle_has_it_as_a_symbol() {
    expect(&small_grid("ABEK"), "verdict", &[("авек екав", "right"), ("αβεκ εκαβ", "right")]);
    expect(&small_grid("АБВГ"), "verdict", &[("абвг вгаб", "right"), ("AБBГ BГAБ", "wrong")]);
    expect(&small_grid("AАBВ"), "verdict", &[("aаbв bвaа", "right"), ("AABB BBAA", "wrong")]);
}

#[test]
fn a_literal_answer_that_splits_into_its_parts_must_match_each() {
    let answers = [
        ("1;11", "right"),
        ("1 / 1 1", "right"),
        ("1 1 1", "right"),
        ("11 1", "wrong"),
        ("11,1", "wrong"),
        ("1.11", "wrong"),
        ("1,11,", "wrong"),
    ];
    expect(&literal(r#"["1", "11"]"#), "verdict", &answers);
}

#[test]
fn a_literal_part_may_hold_a_separator_or_a_space() {
    let answers = [
        ("1,2,new york", "right"),
        ("1,2;NewYork", "right"),
        ("1,2 newyork", "right"),
        ("12,newyork", "wrong"),
    ];
    expect(&literal(r#"["1,2", "New York"]"#), "verdict", &answers);
}

#[test]
fn above_size_nine_an_answer_may_be_separated_numbers() {
    let symbols: Vec<char> = "123456789AB".chars().collect();
    let grid: String =
        (0..121).map(|at| if at == 0 { '.' } else { symbols[(at / 11 + at % 11) % 11] }).collect();
    let manifest = format!(
        "[[puzzle]]\nid = 1\npoints = 1\ngrid = \"{grid}\"\nkey = [\"r1c9-r1c11\", \"r1c1 r2c11\"]"
    );
    let answers = [
        ("9ab 11", "right"),
        ("9 10 11, 1 1", "right"),
        ("9,10,11,1,1", "right"),
        ("9 A 11 1 1", "right"),
        ("9 10 11 11", "wrong"),
        ("9101111", "wrong"),
    ];
    expect(&manifest, "verdict", &answers);
}

#[test]
fn a_damaged_answer_is_never_right_and_never_silently_wrong() {
    let manifest = literal(r#"["367594218", "283749165"]"#);
    let answers =
        [("3,68E+17", "damaged"), ("367594218,3", "damaged"), ("367594218,283749000", "wrong")];
    expect(&manifest, "verdict", &answers);
    let contest = Contest::of(&manifest, "contestant,puzzle,answer\nana,1,3.7E+17");
    assert_eq!((&*contest.results("1", "verdict"), &*contest.notices()), ("wrong", "wrong-number"));
}

#[test]
fn a_damaged_part_is_damage_only_beside_right_parts() {
    let contest =
        Contest::new("", "contestant,2A,2B\nana,9.36E+02,142\nben,9.36E+02,555\ncal,9.36E+02,");
    assert_eq!(contest.results("2", "verdict"), "damaged wrong wrong");
}

#[test]
fn a_part_replaces_its_share_of_a_whole_answer() {
    let rows = "contestant,puzzle,answer
        ana,1,124 3412\nana,1A,1234
        ben,1,1.23E+07\nben,1A,1234\nben,1B,3412
        cal,1A,12343\ncal,1B,412";
    assert_eq!(Contest::of(&small_grid("1234"), rows).results("1", "verdict"), "right right wrong");
}

#[test]
fn the_first_diagnosis_that_fits_is_given() {
    let answers = [
        ("1234 1234", "other-line"),
        ("1234 1324", "other-line"),
        ("3412 1234", "parts-swapped"),
        ("1234 341", "typo"),
        ("1233 4412", "typo"),
        ("1234", "incomplete"),
        ("1111 2222", "null"),
    ];
    expect(&small_grid("1234"), "diagnosis", &answers);
    expect(
        &literal(r#"["1", "234"]"#),
        "diagnosis",
        &[("2341", "parts-swapped"), ("1 432", "reversed")],
    );
}

#[test]
fn the_digit_row_without_shift_is_diagnosed() {
    let typed = ["+ěšč šč+ě", "+ľščšč+ľ", "&é\"' \"'&é"].map(|text| (text, "keyboard"));
    expect(&small_grid("1234"), "diagnosis", &[&typed[..], &[("+ěšč šč++", "null")]].concat());
}

#[test]
fn a_typo_is_placed_in_the_part_that_differs() {
    let contest = Contest::of(
        &literal(r#"["473256918", "862391547"]"#),
        "Name,1A,1B\nana,47325691,862391547",
    );
    assert_eq!(
        contest.json("review", &[])["items"][0]["message"],
        "the 8 at place 9 of part A is left out"
    );
}

#[test]
fn an_answer_is_popular_from_three_contestants_and_a_tenth_of_those_who_tried() {
    for (senders, tried, expected) in [(3, 30, "popular"), (3, 31, "null"), (2, 2, "null")] {
        let answer = |index| if index < senders { "555 000" } else { "418257" };
        let rows: String =
            (0..tried).map(|index| format!("p{index:02},1,{}\n", answer(index))).collect();
        let contest = Contest::new("", &format!("contestant,puzzle,answer\n{rows}q,2,936142"));
        assert_eq!(contest.results("1", "diagnosis").split(' ').next(), Some(expected));
    }
}

#[test]
fn an_unproven_puzzles_answer_has_the_parts_of_its_key() {
    let manifest = small_grid("1234") + "unproven = true\nanswer = \"1234, 3421\"";
    let contest = Contest::of(
        &manifest,
        "contestant,puzzle,answer\nana,1A,1234\nana,1B,3421\nben,1,1234-3421",
    );
    assert_eq!(contest.results("1", "verdict"), "right right");
}
