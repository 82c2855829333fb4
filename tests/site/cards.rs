//! What cards and solutions explain, and what an unrevealed site keeps back.

use crate::common::{Folder, files_under, shipped};

/// The text of a site's pages and CSV files.
fn publish(folder: &Folder, inputs: &[&str]) -> String {
    folder.run(&[&["publish", "--to", "site"], inputs].concat()).succeeds();
    let files = files_under(&folder.path("site")).into_iter();
    let files =
        files.filter(|it| it.0.extension().is_some_and(|end| end == "html" || end == "csv"));
    files.map(|it| String::from_utf8(it.1).unwrap()).collect()
}

/// The Russian round, with a chain claim of 18 cells, where the best has 22 and earns 36.
fn russia(more: &[&str]) -> String {
    let folder = Folder::new();
    folder.write(
        "a.csv",
        "contestant,2,3,7,13\nana,611624 133561,342436 265614,765987243 683382971,3x624863\n",
    );
    let rulings = "contestant,puzzle,action,value,reason\n,8,void,,A misprint\n,9A,accept,123123123,Also true\nana,10,accept,999 888,Hers\n";
    folder.write("r.csv", rulings);
    publish(
        &folder,
        &[&[&*shipped("rounds/russia-2010.toml"), "a.csv", "--rulings", "r.csv"], more].concat(),
    )
}

#[test]
fn a_card_explains_a_ladder_and_a_chain_in_the_booklets_words_and_keeps_the_best_claim_secret() {
    let site = russia(&[]);
    for words in [
        "the second solved in “Sudoku Cube”: 40 for the first, 10 for each further",
        "18 cells in all, at 3 points for each cell over 10",
        "2,Sudoku Cube,1,1,1,100.0%,\"40 for the first, 10 for each further\"",
    ] {
        assert!(site.contains(words), "{words}");
    }
    for secret in [">36<", ",36,", "36 points", "765987243", "123123123", "misprint", "compared"] {
        assert!(!site.contains(secret), "{secret}");
    }
}

#[test]
fn solutions_say_what_each_grid_took_what_else_was_accepted_and_what_was_void() {
    let site = russia(&["--reveal"]);
    assert_eq!(site.matches("This grid took the value").count(), 5);
    assert_eq!(site.matches("This grid took the rule").count(), 6);
    for words in [
        "This grid took the rule “Knight”.",
        "Also accepted for 9A: <code class=\"strong\">123123123",
        "Accepted for 10 on a contestant&#39;s claim",
        "This puzzle is void: it counts for nobody. “A misprint”",
        "The best claim earns 36 points.",
    ] {
        assert!(site.contains(words), "{words}");
    }
}

#[test]
fn a_wrong_answer_stands_above_the_key_and_its_cell_is_ringed_in_the_solved_grid() {
    let site = russia(&["--reveal"]);
    let (_, mistake) = site.split_once("<div class=\"compared\">").unwrap();
    let (mistake, _) = mistake.split_once("</svg>").unwrap();
    assert!(
        mistake.contains("<code>765987243 683382971</code>")
            && mistake.contains("<code>765987243 683382972</code>")
    );
    assert!(mistake.contains("href=\"../puzzle-7.svg\""));
    // The last cell of the diagonal from bottom left is r1c9.
    assert_eq!(mistake.matches("<circle").count(), 1);
    assert!(mistake.contains("<circle cx=\"850\" cy=\"50\""));
}

#[test]
fn a_seasons_card_says_which_round_is_which_and_how_each_score_came_about() {
    let folder = crate::series(&["ana,30 ben,40", "ana,5 ben,9"], "weight = 2\n");
    let more = "[[round]]\nid = 3\nmanifest = 'round.toml'\nsubmissions = 'answers.csv'\n[total]\nbest = 2\n";
    let series = folder.read("series.toml") + more;
    folder.write("round.toml", crate::ROUND).write("answers.csv", crate::ANSWERS);
    let site = publish(
        folder.write("series.toml", format!("{series}normalise = {{ winner = 100 }}")),
        &["series.toml"],
    );
    for words in [
        "30 ÷ the winner&#39;s 40 × 100; not one of their best rounds",
        "5 ÷ the winner&#39;s 9 × 100; the round counts ×2",
        ">Round 3: Club round</a>",
        "R3: Club round",
    ] {
        assert!(site.contains(words), "{words}");
    }
}

#[test]
fn the_public_is_told_that_results_are_provisional_and_not_what_to_do_about_it() {
    let folder = crate::round();
    folder.write("answers.csv", "contestant,puzzle,answer\nana,1,418257369\nben,9,1\n");
    folder.write("series.toml", "format = 1\ntitle = 'Cup'\n[[round]]\nid = 1\nmanifest = 'round.toml'\nsubmissions = 'answers.csv'\n[[playoff]]\nid = 'f'\nqualify = 2");
    for inputs in [&["round.toml", "answers.csv"][..], &["series.toml"]] {
        let site = publish(&folder, inputs);
        assert!(site.contains("Provisional: these results may still change."));
        assert!(!site.contains("ruling") && !crate::everything(&folder).contains("not placed"));
    }
    folder.run(&["print", "starts", "series.toml", "-o", "s.html"]).succeeds();
    assert!(
        folder.read("s.html").contains("Provisional") && !folder.read("s.html").contains("ruling")
    );
}

#[test]
fn a_legend_lists_only_the_signs_of_its_own_table() {
    let folder = crate::round();
    folder.write("roster.csv", "contestant,category\nana,junior\nben,senior\ncy,senior\n");
    folder.write("r.csv", "contestant,puzzle,action,value,reason\ncy,,disqualify,,Help\n");
    publish(
        &folder,
        &["round.toml", "answers.csv", "--roster", "roster.csv", "--rulings", "r.csv"],
    );
    let [all, juniors] = ["site/index.html", "site/category-junior.html"].map(|it| folder.read(it));
    assert!(
        all.contains("x\u{a0}wrong") && all.contains("D in place") && !all.contains("\u{a0}right")
    );
    assert!(!juniors.contains("class=\"note"));
}
