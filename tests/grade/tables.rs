use unicode_width::UnicodeWidthStr;

use crate::contest::{Contest, assert_says, fields};

#[test]
fn csv_has_the_rosters_columns_between_the_contestant_and_the_puzzles() {
    let contest = Contest::new("", "contestant,elapsed,1,2\nana,1:02:03,418257,555\nben,5:00,,")
        .roster("contestant,country,total\nAna,NZL,3\nben,,");
    assert_eq!(
        contest.run("grade", &["--format", "csv"]).succeeds().stdout.trim_start_matches('\u{feff}'),
        "rank,official_rank,contestant,country,roster total,puzzle 1,puzzle 2,points,bonus,adjustment,total,elapsed\n\
         1,1,Ana,NZL,3,10,0,10,0,0,10,1:02:03\n\
         2,2,ben,,,0,0,0,0,0,0,\n"
    );
}

#[test]
fn nineteen_puzzles_and_wide_names_fit_eighty_columns() {
    let puzzles: String = (1..=19)
        .map(|id| format!("[[puzzle]]\nid = {id}\npoints = 125\nanswer = \"7\"\n"))
        .collect();
    let rows = "contestant,puzzle,answer,elapsed\n山田 太郎 やまだ たろう,19,7,5:00\nАнастасия Воскресенская,1,8,6:00";
    let table =
        Contest::of(&format!("[timing]\nminutes = 9\n[bonus]\nper_minute = 1\n{puzzles}"), rows)
            .run("grade", &[]);
    assert!(table.stdout.lines().all(|line| line.width() <= 80), "{}", table.stdout);
    assert_says(&table.stdout, &["山田", "...+", "x...."]);
}

#[test]
fn a_provisional_table_says_why_at_the_top_and_fails_strict() {
    let contest =
        Contest::new("", "contestant,puzzle,answer\nana,1,555\nana,1,4.18E+05\nben,9,1\nben,2,");
    let run = contest.run("grade", &["--strict"]);
    assert!(run.stdout.lines().nth(1).unwrap().starts_with("Provisional: 1 answer damaged"));
    assert_says(&run.stdout, &["Provisional: 1 row not placed"]);
    run.refuses(&[
        "s.csv:3",
        "s.csv:4",
        "4 rows: 1 counted, 1 replaced, 0 late, 1 not placed, 1 empty",
    ]);
    Contest::new("", "contestant,1\nana,1").run("grade", &["--strict"]).succeeds();
}

#[test]
fn an_ignored_column_that_holds_a_key_makes_the_table_provisional() {
    for (text, expected) in
        [("936 142", true), ("9.36E+05", true), ("936", false), ("Thanks", false)]
    {
        let notices =
            Contest::new("", &format!("contestant,1,Second one\nana,418257,{text}")).notices();
        assert_eq!(notices.contains("ignored-key!"), expected, "{text}");
    }
}

#[test]
fn near_twins_and_strangers_are_pointed_out_unless_the_roster_has_them() {
    let contest = Contest::new("", "contestant,1\nben.ford,418257\nben.fort,418257");
    assert_eq!(contest.notices(), "near-twin");
    let contest = contest.roster("contestant\nben.ford");
    assert_eq!(contest.notices(), "near-twin not-on-roster");
    assert_eq!(contest.roster("contestant\nben.ford\nben.fort").notices(), "");
}

#[test]
fn an_unknown_category_suggests_the_nearest() {
    let contest = Contest::new("", "contestant,1\nana,1").roster("contestant,category\nana,junior");
    contest.run("grade", &["--category", "junoir"]).refuses(&["did you mean `junior`"]);
}

#[test]
fn stats_count_attempts_shares_and_the_commonest_wrong_answers() {
    let contest =
        Contest::new("", "contestant,1\nana,555\nana,418257\nben,418275\ncal,777\ndee,7 77\neli,");
    let puzzle = &contest.json("stats", &[])["puzzles"][0];
    let figures = ["attempts", "tried", "right", "share_right", "share_solved"]
        .map(|it| puzzle[it].to_string());
    assert_eq!(figures, ["5", "4", "1", "0.25", "0.2"]);
    assert_eq!(fields(&puzzle["wrong_answers"], "answer"), ["777", "418275"]);
    assert_eq!(fields(&puzzle["wrong_answers"], "contestants"), ["2", "1"]);
    assert_says(&contest.run("stats", &[]).stdout, &["25.0% █", "are exchanged"]);
}

#[test]
fn an_address_is_not_broken_to_make_room_for_other_columns() {
    let file = |name| crate::common::shipped(&format!("submissions/online/{name}"));
    let round = crate::common::shipped("rounds/online.toml");
    let [answers, roster, starts] = ["responses.csv", "roster.csv", "starts.csv"].map(file);
    let run = crate::common::Folder::new()
        .run(&["grade", &round, &answers, "--roster", &roster, "--starts", &starts]);
    assert!(
        run.stdout.contains("felix.dunlin@example.org")
            && run.stdout.lines().all(|line| line.chars().count() <= 80),
        "{}",
        run.stdout
    );
}
