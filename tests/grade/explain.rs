use crate::contest::{Contest, assert_says, fields};

fn contest() -> Contest {
    let settings = "[timing]\nminutes = 60\n[scoring]\nretry_percent = [100, 50]\ntie_break = [\"last-correct\"]\n[bonus]\nper_minute = 1";
    let rows = "contestant,puzzle,answer,elapsed
        ana.reed,1,555000,5:00
        ana.reed,1,418257,10:00
        ana.reed,1,418 257,12:00
        ana.reed,2,936142,49:50
        ana.reed,2,555000,1:00:12
        ana.reed,7,1,20:00
        ben,1,418257,1:00
        ben,2,93142,2:00";
    Contest::new(settings, rows).rulings("ana.reed,,adjust,-25.2,Opened the booklet early")
}

#[test]
fn an_explanation_says_what_became_of_each_row() {
    let explanation = contest().json("review", &["--contestant", "ANA.REED"]);
    assert_eq!(fields(&explanation["rows"], "line"), ["2", "3", "4", "5", "6", "7"]);
    assert_eq!(
        fields(&explanation["rows"], "fate"),
        ["replaced", "counted", "replaced", "counted", "late", "not-placed"]
    );
    assert_eq!(explanation["rows"][4]["why"], "12 seconds after their time ran out");
}

#[test]
fn an_explanation_shows_the_arithmetic_the_rulings_and_the_tie_break() {
    let run = contest().run("review", &["--contestant", "ana.reed"]).succeeds();
    let phrases = [
        "50% of 10 after 1 wrong try",
        "0:10:10 left × 1 a minute = 10.2, to the nearest 0.1",
        "Opened the booklet early",
        "total 10 rank 2 of 2",
        "Behind ben, who has the same total, on the tie-break last-correct: 0:49:50 against 0:01:00",
    ];
    assert_says(&run.stdout, &phrases);
}

#[test]
fn a_wrong_answer_stands_beside_its_key_with_the_differences_marked() {
    let wrong = &contest().json("review", &["--contestant", "ben"])["wrong_answers"][0];
    assert_eq!([&wrong["sent"], &wrong["key"], &wrong["marks"]], ["93_ 142", "936 142", "  ^"]);
    assert_eq!(wrong["message"], "the 6 at place 3 of part A is left out");
}

#[test]
fn an_unknown_id_suggests_the_nearest() {
    for id in ["ana.red", "reed"] {
        contest().run("review", &["--contestant", id]).refuses(&["did you mean \"ana.reed\""]);
    }
}
