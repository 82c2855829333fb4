//! Grading a contest that never was in a file.

use std::sync::Arc;

use super::*;
use crate::base::origin::Origin;
use crate::contest::{Action, Builder, Content, Roster, Ruling, Sending, Time};
use crate::keys::Keys;
use crate::round::{Round, Target};

const FIRST: Target = Target { puzzle: 0, part: None };

/// Each answer is sent for the one puzzle, in the same second, under a receipt of its own.
fn graded(answers: &[(&str, &str)], actions: &[Action]) -> Leaderboard {
    let manifest = "format = 1\ntitle = 'Live'\nscoring = { retry_percent = [100, 50] }\n\
                    puzzle = [{ id = 1, points = 10, answer = '1234' }]";
    let round = Round::parse("round.toml", manifest).unwrap();
    let mut contest = Builder::new(Roster::default());
    for (&(id, text), receipt) in answers.iter().zip(1..) {
        let contestant = contest.contestant(id);
        let row = contest.row(&Origin::Receipt(receipt));
        contest.submit(
            Sending { contestant, row, time: Some(Time::At(0)) },
            FIRST,
            Content::Answer(text),
        );
    }
    for action in actions.iter().cloned() {
        contest.ruling(Ruling {
            contestant: None,
            action,
            reason: "Why".into(),
            origin: Origin::Receipt(99),
        });
    }
    let keys = Keys::derive(&round).unwrap();
    grade(Arc::new(round), Arc::new(keys), Arc::new(contest.build())).unwrap()
}

#[test]
fn two_receipts_in_one_second_are_two_tries_and_the_result_moves_between_threads() {
    let board = Arc::new(graded(&[("ana", "1243"), ("ANA", "1234"), ("bo", "1234")], &[]));
    let totals = move || {
        board.standings().map(|it| format!("{} {}", it.id(), it.total())).collect::<Vec<_>>()
    };
    assert_eq!(std::thread::spawn(totals).join().unwrap(), ["bo 10", "ana 5"]);
}

#[test]
fn a_notice_names_the_receipt_that_it_is_about() {
    let board =
        graded(&[("ana", "1234"), ("bo", "1.23E+03")], &[Action::Accept(FIRST, "9".into())]);
    let places =
        board.notices().iter().map(|it| (it.code(), it.origin.clone().unwrap().to_string()));
    assert!(places.eq([("damaged", "receipt 2".into()), ("unused-ruling", "receipt 99".into())]));
}

#[test]
fn a_supposed_ruling_gives_the_totals_and_ranks_that_the_real_one_does() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let mut sending = || {
            (["a", "b", "c", "d", "e"][random.usize(..5)], ["1234", "7", "8"][random.usize(..3)])
        };
        let answers: Vec<_> = (0..10).map(|_| sending()).collect();
        let (board, ruled) =
            (graded(&answers, &[]), graded(&answers, &[Action::Accept(FIRST, "7".into())]));
        let answer = board.judge(0, "7");
        let senders: Vec<_> =
            board.standings().filter(|it| board.senders(&answer).contains(&it.score.who)).collect();
        let cards: Vec<_> = senders
            .iter()
            .map(|it| board.try_out(it.score.who, Some(Trial::Accept(&answer))))
            .collect();
        let changes: Vec<_> =
            senders.iter().zip(&cards).map(|(it, card)| (it.line, Some(&card.merit))).collect();
        for (old, supposed) in senders.iter().zip(board.suppose(&changes)) {
            let new = ruled.standing_of(old.score.who).unwrap();
            assert_eq!(
                supposed.total_and_rank,
                Some((new.total(), new.place.rank.unwrap())),
                "{answers:?}"
            );
        }
    }
}
