//! Promise 5: nothing leaks early.

use crate::server::routes::ROUTES;
use crate::server::tests::*;

const SITE: [&str; 6] =
    ["index.html", "puzzles.html", "results.csv", "puzzles.csv", "puzzle-1.svg", "site.js"];

/// All that someone can fetch, with each card of the site.
fn everything(contest: &Contest, token: &str) -> String {
    let routes = ROUTES.iter().filter(|route| route.method == "GET");
    let paths = routes.map(|route| route.path.replace("{round}", "1").replace("{puzzle}", "0"));
    let table = contest.get(token, "/results/index.html").text;
    let cards = table.split('"').filter(|link| link.starts_with("cards/"));
    let site = SITE.into_iter().chain(cards).map(|name| format!("/results/{name}"));
    paths.chain(site).map(|path| contest.get(token, &path).text).collect()
}

#[track_caller]
fn assert_hidden(text: &str, secrets: &[&str]) {
    let found: Vec<_> = secrets
        .iter()
        .filter(|secret| text.to_lowercase().contains(&secret.to_lowercase()))
        .collect();
    assert!(found.is_empty(), "{found:?} can be seen");
}

#[test]
fn no_grid_or_link_is_seen_before_ones_own_start() {
    let contest = Contest::new("[live]\nresults = \"live\"");
    let (ada, ben, marker) =
        (contest.started("ada"), contest.enter("ben"), contest.invite("marker"));
    for token in ["", &ben, &marker] {
        assert_hidden(&everything(&contest, token), &["left to right", "solve.example.org"]);
        for path in ["/rounds/1/booklet", "/rounds/1/pictures/0", "/api/rounds/1/booklet"] {
            assert!([401, 403].contains(&contest.get(token, path).status), "{path}");
        }
    }
    contest.get(&ada, "/rounds/1").says("solve.example.org");
    contest.get(&ada, "/rounds/1/pictures/0").says("<svg");
}

#[test]
fn keys_and_others_answers_wait_for_the_reveal_and_addresses_and_codes_never_come() {
    let contest = Contest::new("");
    let (ada, ben, marker) =
        (contest.started("ada"), contest.started("ben"), contest.invite("marker"));
    contest
        .at(600)
        .send(&ada, "a", json!({ "1A": KEY[0], "1B": KEY[1], "2": "Cormorant" }))
        .is(200);
    contest.send(&ben, "a", json!({ "1A": "111", "2": "Egret" })).is(200);
    contest.form(&ada, "/rounds/1/messages", &[("text", "A private question")]).is(303);
    contest.rule("ben@example.org,,adjust,1").is(200);
    let never = ["ada@", &ada, &ben, ORGANISER, "A private question"];
    for seconds in [700, CLOSE + 1] {
        for token in ["", &ben, &marker] {
            let seen = everything(contest.at(seconds), token);
            assert_hidden(&seen, &[KEY[0], KEY[1], "Heron", "Cormorant", "As the jury"]);
            assert_hidden(&seen, &never);
            assert_eq!(seen.contains("ADA"), seconds > CLOSE, "the table at {seconds}");
        }
    }
    contest.step("reveal").is(303);
    let seen = everything(&contest, "");
    assert!([KEY[0], "Heron", "CORMORANT", "As the jury"].iter().all(|it| seen.contains(it)));
    assert_hidden(&seen, &never);
}

#[test]
fn a_right_and_a_wrong_answer_get_the_same_replies_and_pages() {
    let seen = |text: &str| {
        let contest = Contest::new("[bonus]\nper_minute = 1");
        let ada = contest.started("ada");
        let reply =
            contest.at(600).send(&ada, "a", json!({ "1A": text, "1B": KEY[1], "2": "Heron" })).text;
        (reply + &everything(&contest, &ada)).replace(text, "")
    };
    assert_eq!(seen(KEY[0]), seen("367594281"));
}

#[test]
fn results_appear_as_the_setting_says() {
    for (results, while_open, after_close) in
        [("live", 200, 200), ("after-close", 403, 200), ("released", 403, 403)]
    {
        let contest = Contest::new(&format!("[live]\nresults = \"{results}\""));
        let ada = contest.started("ada");
        contest.send(&ada, "a", key()).is(200);
        for (seconds, status) in [(10, while_open), (CLOSE + 1, after_close)] {
            for path in ["/api/rounds/1/results", "/results/index.html", "/rounds/1/card"] {
                contest.at(seconds).get(&ada, path).is(status);
            }
        }
        contest.step("release");
        let public = contest.get("", "/api/rounds/1/results").json();
        assert_eq!(public["standings"], json!([{ "rank": 1, "name": "ADA", "total": 12 }]));
    }
}

#[test]
fn the_live_table_is_at_most_two_seconds_old() {
    let contest = Contest::new("[live]\nresults = \"live\"");
    let ada = contest.started("ada");
    contest.get("", "/results/index.html").lacks("ADA");
    contest.send(&ada, "a", key()).is(200);
    contest.at(2).get("", "/results/index.html").says("ADA").says("still running");
}

#[test]
fn a_season_shows_only_the_rounds_that_are_out_and_reveals_each_by_itself() {
    let series = "format = 1\ntitle = \"Season\"\n[[round]]\nid = 1\nmanifest = \"a.toml\"\n\
                  [[round]]\nid = \"Last one\"\nmanifest = \"b.toml\"\n";
    let later = manifest(&TIMING.replace("14:00", "16:00")).replace("Heron", "Stork");
    let contest =
        Contest::of(&[("series.toml", series), ("a.toml", &manifest(TIMING)), ("b.toml", &later)]);
    let ada = contest.started("ada");
    contest.send(&ada, "a", key()).is(200);
    contest.post(&ada, "/api/rounds/last%20one/start", json!({})).is(200);
    contest
        .post(
            &ada,
            "/api/rounds/Last%20one/answers",
            json!({ "id": "a", "answers": { "2": "Stork" } }),
        )
        .is(200);
    contest.get("", "/results/index.html").is(403);
    contest.at(CLOSE + 1).step("reveal").is(303);
    contest.get("", "/results/standings.csv").says("ADA,12,,12");
    contest.get("", "/rounds/Last%20one/results").is(403);
    contest.at(2 * CLOSE + 1).get("", "/results/standings.csv").says("ADA,12,5,17");
    let table = contest.get("", "/rounds/Last%20one/results");
    assert_eq!(table.header("location"), Some("/results/round-last-one/index.html"));
    contest.get("", "/results/round-1/puzzles.html").says("Heron");
    assert_hidden(&everything(&contest, ""), &["Stork"]);
    contest.get("", "/results/round-last-one/puzzles.html").is(200).lacks("Stork");
}

#[test]
fn the_best_chain_score_waits_for_the_reveal() {
    let chains = "format = 1\ntitle = \"Chains\"\n[[puzzle]]\nid = 1\nkind = \"chains\"\n\
                  points = { per_cell = 1001 }\ngrid = \"1234341221434321\"\n";
    let contest = Contest::of(&[("round.toml", chains)]);
    contest.step("open").is(303);
    let ada = contest.started("ada");
    contest.send(&ada, "a", json!({ "1": "2x12" })).is(200);
    contest.step("close").is(303);
    let best = contest.at(5).results()["puzzles"][0]["points"].to_string();
    assert_hidden(&everything(&contest, &ada), &[&best]);
    contest.step("reveal").is(303);
    contest.get("", "/results/puzzles.html").says(&best);
}

#[test]
fn no_secret_is_stored_and_no_page_may_be_kept() {
    let mut contest = Contest::new("[live]\nregistration = \"open\"");
    let ada = contest.started("ada");
    let welcome =
        contest.form("", "/sign-up", &[("name", "Ben"), ("password", "correct horse")]).is(200);
    let session = welcome.header("set-cookie").unwrap()["gridmark-1=".len()..]
        .split(';')
        .next()
        .unwrap()
        .to_owned();
    for path in ["/", "/rounds/1", "/api/rounds/1/me", "/rounds/1/booklet", "/rounds/1/card"] {
        assert_eq!(contest.get(&ada, path).header("cache-control"), Some("no-store"), "{path}");
    }
    let exported: String = contest.export().1.into_values().collect();
    contest.stop();
    let stored =
        String::from_utf8_lossy(&std::fs::read(contest.paths().data).unwrap()).into_owned();
    assert!(stored.contains("$argon2id$") && !exported.contains("argon2"));
    assert_hidden(
        &(stored + &exported),
        &[&ada, &ada.replace('-', ""), &session, "correct horse", ORGANISER],
    );
}
