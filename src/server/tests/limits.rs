//! Promise 6: limits go by account, and nobody is locked out.

use crate::server::tests::*;

#[test]
fn sixty_sendings_a_minute_are_counted_for_each_account() {
    let contest = Contest::new("");
    let (ada, ben) = (contest.started("ada"), contest.started("ben"));
    let send =
        |code: &str, n: i64| contest.send(code, &n.to_string(), json!({ "2": n.to_string() }));
    for n in 0..60 {
        contest.at(n / 2);
        send(&ada, n).is(200);
    }
    contest.at(59);
    send(&ada, 60).is(429).says("not saved");
    contest
        .form(&ada, "/rounds/1/answers", &[("answer:2", "Heron")])
        .is(429)
        .says("value=\"Heron\"")
        .says("Not saved");
    send(&ada, 7).is(200);
    send(&ben, 60).is(200);
    contest.at(60);
    assert_eq!([60, 61, 62].map(|n| send(&ada, n).status), [200, 200, 429]);
}

#[test]
fn a_request_may_have_64_kib_and_the_organisers_upload_32_mib() {
    let contest = Contest::new("");
    let ada = contest.started("ada");
    let of_size = |size: usize| {
        let body = format!(
            "{:size$}",
            r#"{ "id": "a", "answers": { "2": "Heron" } }"#,
            size = size.min(100)
        );
        contest.ask(
            "POST /api/rounds/1/answers",
            &[&bearer(&ada)],
            &(body + &" ".repeat(size - 100)),
        )
    };
    of_size((64 << 10) + 1).is(413).says("64 KiB");
    of_size(64 << 10).is(200);
    let upload = |size| {
        let body = format!("roster=contestant%0Aben&rest={}", "x".repeat(size));
        contest.ask("POST /people/roster", &[&bearer(ORGANISER)], &body)
    };
    upload(32 << 20).is(413).says("32 MiB");
    upload(1 << 20).is(200).says("New codes: 1");
}

#[test]
fn wrong_passwords_and_codes_lock_out_neither_the_owner_nor_the_hall() {
    let contest = Contest::new("[live]\nregistration = \"open\"");
    let sign_up =
        |name| contest.form("", "/sign-up", &[("name", name), ("password", "correct horse")]);
    let (code, ben) = (sign_up("Ada").between("class=\"code\">", "<"), contest.enter("ben"));
    let log_in = |password| contest.form("", "/login", &[("name", "ada"), ("password", password)]);
    let began = std::time::Instant::now();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| log_in("a guess").is(401));
            scope.spawn(|| contest.form("", "/login", &[("code", "AAAA-AAAA-AAAA-AAAA")]).is(401));
        }
        for code in [&code, &ben] {
            contest.form("", "/login", &[("code", code)]).is(303);
        }
    });
    assert!(began.elapsed() >= 4 * crate::server::accounts::PAUSE, "guesses ran side by side");
    log_in("correct horse").is(303);
}

#[test]
fn an_idle_connection_and_a_stalled_request_are_ended() {
    let mut contest = Contest::new("");
    contest.patience = Duration::from_millis(300);
    contest.restart();
    let lines = [
        "",
        "GET / HT",
        "GET /api/health HTTP/1.1\r\nHost: localhost\r\n\r\n",
        "POST /api/health HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{",
    ];
    for start in lines {
        let mut line = Client::new(contest.port).unwrap();
        line.write(start).unwrap();
        let ended = std::io::Read::read_to_end(&mut line.0, &mut Vec::new());
        assert!(ended.is_ok(), "{start:?}: {ended:?}");
    }
}
