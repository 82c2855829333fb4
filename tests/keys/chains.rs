use serde_json::json;

use super::*;

const BOOKLET: &str =
    "481763925 572489361 936512487 815976234 793248516 624351798 358694172 149827653 267135849";

fn chains(grid: &str, more: &str) -> Folder {
    let more = format!("kind = \"chains\"\npoints = {{ per_cell = 3, over = 10 }}\n{more}");
    round(&[&puzzle("1", grid, &more)])
}

#[test]
fn a_stated_claim_must_be_true_and_as_good_as_the_best() {
    let reversed = keys(&chains(BOOKLET, "answer = \"2x21768459235\""));
    assert_eq!(each(&reversed, "key"), json!([["2x53295486712"]]));
    for (claim, said) in [("3x368426", "earns 24"), ("2x123456789", "is not in the grid")] {
        let run =
            check(&chains(BOOKLET, &format!("answer = \"{claim}\""))).refuses(&[said, "earns 36"]);
        assert_eq!(each(&run.json(), "status"), json!(["mismatch"]));
    }
}

#[test]
fn an_unproven_chain_puzzle_is_worth_its_stated_claim() {
    let document = keys(&chains(BOOKLET, "unproven = true\nanswer = \"3x368426\""));
    assert_eq!(each(&document, "points"), json!([24]));
}

#[test]
fn a_grid_with_countless_chains_is_undecided_when_time_runs_out() {
    let folder = chains(&"1".repeat(256), "");
    let run = folder.run(&["check", "round.toml", "--timeout", "0.05", "--format", "json"]);
    assert_eq!(each(&run.refuses(&["undecided"]).json(), "status"), json!(["undecided"]));
}

#[test]
fn above_size_nine_digits_that_stand_together_are_symbols_and_not_a_number() {
    let rows = (0..12).map(|row| (0..12).map(move |at| b"123456789ABC"[(at + row) % 12] as char));
    let folder = chains(&rows.flatten().collect::<String>(), "unproven = true\nanswer = \"8x12\"");
    assert_eq!(each(&keys(&folder), "points"), json!([18]));
}
