use crate::contest::{Contest, assert_says, fields, small_grid};

fn kinds(contest: &Contest) -> Vec<String> {
    fields(&contest.json("review", &[])["items"], "kind")
}

#[test]
fn people_with_the_same_slip_are_one_decision_with_its_stakes() {
    let rows = "contestant,1\nana,1234 3412\nben,2143 3412\ncal,21433412\ndee,1111";
    let run = Contest::of(&small_grid("1234"), rows).run("review", &[]).succeeds();
    let phrases = [
        "1 item to look at",
        "part A is row 3; the marked row is 1",
        "sent 2143 3412 key 1234 3412 ^^^^",
        "up to 10 points and 1 place at stake for 2 contestants, as high as rank 1",
        "cal: 0 → 10, rank 2 → 1 (s.csv:4)",
    ];
    assert_says(&run.stdout, &phrases);
}

#[test]
fn what_could_change_the_top_places_comes_first() {
    let others: String = (0..20).map(|index| format!("p{index},,936142\n")).collect();
    let contest =
        Contest::new("", &format!("contestant,1,2\nana,4.18E+05,\nben,418275,936142\n{others}"));
    assert_eq!(kinds(&contest), ["typo", "damaged"]);
}

#[test]
fn a_settled_item_leaves_the_list() {
    let rows = "contestant,elapsed,1\nana.reed,5:00,418275\nana.red,6:00,\nben,1:00:09,418257\ncal,9:00,4.18E+05";
    let contest = Contest::new("[timing]\nminutes = 60", rows);
    let mut open = kinds(&contest);
    open.sort();
    assert_eq!(open, ["damaged", "just-late", "near-twin", "typo"]);
    let contest = contest.rulings(
        "ana.reed,1,wrong,,No\nana.red,,merge,ana.reed,Yes\nben,1,wrong,,No\ncal,1,points,5,Half",
    );
    assert_says(&contest.run("review", &[]).stdout, &["Nothing to look at"]);
}

#[test]
fn a_draft_keeps_earlier_rulings_and_never_overwrites() {
    let rows = "contestant,1,2A,2B\nana,936142,,\nben,4.18E+05,9.36E+02,142\ncal,,936,";
    let contest = Contest::new("", rows).rulings("cal,,adjust,-1,Noise");
    for name in ["draft.csv", "draft.xlsx"] {
        contest.run("review", &["--draft", name]).succeeds().says(&["3 proposed rulings"]);
        contest.run("review", &["--draft", name]).refuses(&["already exists"]);
        let board = contest.folder.json(&["grade", "round.toml", "s.csv", "--rulings", name]);
        assert_eq!(fields(&board["standings"], "total"), ["30", "20", "-1"]);
    }
    assert!(contest.folder.read("draft.csv").contains(",1,accept,'4.18E+05,"));
    assert_eq!(contest.table(), "1 ana 0, 1 ben 0, 3 cal -1");
}

#[test]
fn drafted_merges_never_contradict_each_other() {
    let contest =
        Contest::new("", "contestant,1\nben.ford,418257\nben.fort,\nben.fork,\nben.form,");
    contest.run("review", &["--draft", "draft.csv"]).succeeds();
    assert_eq!(contest.with(&["--rulings", "draft.csv"]).table(), "1 ben.ford 10");
}
