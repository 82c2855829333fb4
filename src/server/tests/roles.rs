//! Promise 7: roles hold.

use crate::server::routes::ROUTES;
use crate::server::tests::*;

/// Who gets past the door of each route: a visitor, a contestant, a marker, a judge, the organiser.
const TABLE: &str = "
    VCMJO GET /api/health
    ....O POST /api/contestants
    .C... POST /api/rounds/{round}/start
    .C... GET /api/rounds/{round}/booklet
    .C... POST /api/rounds/{round}/answers
    .C... POST /api/rounds/{round}/finish
    .C... GET /api/rounds/{round}/me
    VCMJO GET /api/rounds/{round}/results
    ...JO POST /api/rounds/{round}/rulings
    VCMJO GET /
    VCMJO GET /assets/{name}
    VCMJO GET /login
    VCMJO POST /login
    VCMJO POST /sign-up
    VCMJO POST /logout
    VCMJO GET /results
    VCMJO GET /results/
    VCMJO GET /results/{*name}
    VCMJO GET /rounds/{round}/results
    .C... GET /rounds/{round}
    .C... POST /rounds/{round}/practice
    .C... POST /rounds/{round}/start
    .C... POST /rounds/{round}/answers
    .C... POST /rounds/{round}/messages
    .C... GET /rounds/{round}/card
    .C.JO GET /rounds/{round}/booklet
    .C.JO GET /rounds/{round}/instructions
    .C.JO GET /rounds/{round}/pictures/{puzzle}
    ...JO GET /rounds/{round}/judge
    ...JO GET /rounds/{round}/table
    ...JO POST /rounds/{round}/replies
    ...JO GET /rounds/{round}/ruling
    ...JO POST /rounds/{round}/ruling
    ....O GET /rounds/{round}/desk
    ....O POST /rounds/{round}/steps
    ....O POST /rounds/{round}/announcements
    ....O POST /rounds/{round}/undo
    ....O POST /rounds/{round}/edit
    ....O GET /people
    ....O POST /people
    ....O POST /people/roster
    ....O POST /people/code
    VCMJO GET /hall
    ..MJO GET /rounds/{round}/marks
    ..MJO GET /rounds/{round}/papers
    ..MJO POST /rounds/{round}/papers
    ..MJO POST /rounds/{round}/papers/undo
    ..MJO GET /playoffs
    ..MJO POST /playoffs/results
    ...JO POST /playoffs/countdown
    ...JO GET /standings
    ....O GET /new
    ....O POST /new
    ....O GET /settings
    ....O POST /settings
    ....O GET /rounds/{round}/settings
    ....O POST /rounds/{round}/settings
    ....O GET /rounds/{round}/puzzles
    ....O POST /rounds/{round}/puzzles
    ....O POST /rounds/{round}/draft
    ....O POST /rounds/{round}/draft/proof
    ....O POST /rounds/{round}/proof
    ....O GET /rounds/{round}/files
    ....O POST /rounds/{round}/files
    ....O POST /rounds/{round}/columns
    ....O POST /people/file
    ....O POST /uploads
    ....O POST /network
    ....O GET /downloads
    ....O GET /downloads/{download}
    ....O GET /rounds/{round}/downloads/{download}";

fn filled(route: &str) -> String {
    let values = [
        ("{round}", "1"),
        ("{puzzle}", "0"),
        ("{download}", "slips.html"),
        ("{name}", "live.css"),
        ("{*name}", "index.html"),
    ];
    values.iter().fold(route.into(), |path: String, (name, value)| path.replace(name, value))
}

/// The header with which a browser stays logged in.
fn logged_in(contest: &Contest, code: &str) -> String {
    let reply = contest.form("", "/login", &[("code", code)]).is(303);
    format!("Cookie: other=1; {}", reply.header("set-cookie").unwrap().split(';').next().unwrap())
}

#[test]
fn every_route_lets_in_just_its_roles() {
    let table: Vec<_> =
        TABLE.lines().skip(1).map(|line| line.trim().split_once(' ').unwrap()).collect();
    let routes: Vec<_> =
        ROUTES.iter().map(|route| format!("{} {}", route.method, route.path)).collect();
    assert_eq!(routes, table.iter().map(|line| line.1).collect::<Vec<_>>());

    let round = manifest(&format!("{TIMING}[live]\nresults = 'live'\nregistration = 'open'"));
    let contest = Contest::of(&[("round.toml", &(round + "example = { answer = 'Wren' }"))]);
    let codes = [
        "".into(),
        contest.started("ada"),
        contest.invite("marker"),
        contest.invite("judge"),
        ORGANISER.into(),
    ];
    for (roles, route) in table {
        for (role, code) in roles.chars().zip(&codes) {
            let cookie = if code.is_empty() {
                "Cookie: gridmark-1=stale".into()
            } else {
                logged_in(&contest, code)
            };
            for credentials in [bearer(code), cookie] {
                let body = if route == "POST /login" {
                    encoded(&[("code", &codes[1])])
                } else {
                    String::new()
                };
                let reply = contest.ask(&filled(route), &[&credentials], &body);
                let expected: &[u16] = match role {
                    '.' if code.is_empty() => &[401],
                    '.' => &[403],
                    _ => &[200, 303, 400, 404, 409],
                };
                assert!(expected.contains(&reply.status), "{route} with {credentials}: {reply:?}");
                assert!(
                    role == '.' || route.starts_with("POST") || reply.status < 400,
                    "{route}: {reply:?}"
                );
            }
        }
    }
}

#[test]
fn no_form_can_be_posted_from_another_site() {
    let contest = Contest::new("");
    let cookie = logged_in(&contest, ORGANISER);
    let foreign = [
        "Origin: https://other.example",
        "Origin: null",
        "Origin: http://localhost:81",
        "Sec-Fetch-Site: same-site",
    ];
    for route in ROUTES.iter().filter(|route| route.method == "POST") {
        for header in foreign {
            contest
                .ask(&format!("POST {}", filled(route.path)), &[&cookie, header], "")
                .is(403)
                .says("another site");
        }
    }
    for own in ["Origin: http://localhost", "Origin: https://contest.example.org"] {
        contest.ask("POST /rounds/1/announcements", &[&cookie, own], "text=Hello").is(303);
    }
    let set = contest.form("", "/login", &[("code", ORGANISER)]);
    assert!(set.header("set-cookie").unwrap().ends_with("httponly; samesite=lax; secure"));
}

#[test]
fn a_link_asks_before_it_logs_a_contestant_in() {
    let contest = Contest::new("");
    let typed = contest.enter("ada").to_lowercase().replace('-', "+").replace('0', "o");
    let page = contest.get("", &format!("/login?code={typed}")).says("Log in as <bdi>ADA");
    assert_eq!(page.header("set-cookie"), None);
}

#[test]
fn only_an_address_localhost_or_the_public_name_is_a_host() {
    let contest = Contest::new("");
    for host in ["127.0.0.1:8080", "[::1]:80", "192.0.2.7", "LOCALHOST", "contest.example.org"] {
        contest.ask("GET /", &[&format!("Host: {host}")], "").is(200);
    }
    for host in ["other.example", "localhost.other.example", "127.0.0.1.other.example", ""] {
        contest.ask("GET /", &[&format!("Host: {host}")], "").is(403).lacks("Club night");
    }
}

#[test]
fn a_marker_and_a_contestant_see_no_totals_before_they_are_out() {
    let contest = Contest::new("");
    let (ada, marker, judge) =
        (contest.started("ada"), contest.invite("marker"), contest.invite("judge"));
    contest.send(&ada, "a", key()).is(200);
    assert_eq!(contest.get(&judge, "/api/rounds/1/results").json()["kind"], "grade");
    for token in [&ada, &marker] {
        contest.at(1).get(token, "/api/rounds/1/results").is(403);
        contest.at(CLOSE + 1).get(token, "/api/rounds/1/results").is(200).lacks("example.org");
    }
}

#[test]
fn a_new_code_a_revocation_a_log_out_and_a_month_each_end_what_they_should() {
    let mut contest = Contest::new("");
    let ada = contest.started("ada");
    contest.send(&ada, "a", key()).is(200);
    let status =
        |contest: &Contest, header: &str| contest.ask("GET /api/rounds/1/me", &[header], "").status;
    let [first, second] = [(); 2].map(|()| logged_in(&contest, &ada));
    contest.ask("POST /logout", &[&first], "").is(303);
    assert_eq!([&first, &second].map(|it| status(&contest, it)), [401, 200]);
    assert_eq!(status(contest.at(30 * 86_400), &second), 401);

    let account =
        contest.at(0).get(ORGANISER, "/people").between("Choose…</option><option value=\"", "\"");
    let new = contest
        .form(ORGANISER, "/people/code", &[("account", &account)])
        .between("class=\"code\">", "<");
    contest.restart();
    assert_eq!([&second, &bearer(&ada)].map(|it| status(&contest, it)), [401, 401]);
    assert_eq!(contest.me(&new)["answers"], key());
    contest.form(ORGANISER, "/people/code", &[("account", &account), ("revoke", "")]).is(303);
    assert_eq!((status(&contest, &bearer(&new)), contest.totals()), (401, "ada 12".into()));
}

#[test]
fn signing_up_takes_nobodys_name_and_opens_only_the_rounds_that_allow_it() {
    Contest::new("")
        .form("", "/sign-up", &[("name", "Ada"), ("password", "correct horse")])
        .is(403);
    let series = "format = 1\ntitle = \"Season\"\nroster = \"roster.csv\"\n[live]\nregistration = \"open\"\n\
                  [[round]]\nid = 0\nscores = \"scores.csv\"\n[[round]]\nid = 1\nmanifest = \"a.toml\"\n\
                  [[round]]\nid = 2\nmanifest = \"b.toml\"\n";
    let contest = Contest::of(&[
        ("series.toml", series),
        ("roster.csv", "contestant\nCal\n"),
        ("scores.csv", "contestant,total\nDee,90\n"),
        ("a.toml", &manifest(TIMING)),
        ("b.toml", &manifest(&format!("{TIMING}[live]\nregistration = \"roster\""))),
    ]);
    contest.enter("ben");
    let sign_up =
        |name| contest.form("", "/sign-up", &[("name", name), ("password", "correct horse")]);
    let ada = sign_up("Ada").between("class=\"code\">", "<");
    assert_eq!(
        [" ADA ", "cal", "Dee", "Ben", "ben@example.org", "#N/A", ""]
            .map(|name| sign_up(name).status),
        [409, 409, 409, 409, 400, 400, 400]
    );
    contest.start(&ada).is(200);
    contest.post(&ada, "/api/rounds/2/start", json!({})).is(403);
}

#[test]
fn users_text_is_markup_on_no_page() {
    const MARKUP: &str = "\"><script>alert(1)</script>";
    let picture = "<svg xmlns=\"http://www.w3.org/2000/svg\"><script>alert(1)</script></svg>";
    let round = manifest(TIMING).replace("Club night", "<script>alert(1)</script>")
        + "picture = \"own.svg\"\n";
    let contest = Contest::of(&[("round.toml", &round), ("own.svg", picture)]);
    let entry = contest
        .post(ORGANISER, "/api/contestants", json!({ "contestant": MARKUP, "name": MARKUP }))
        .json();
    let ada = entry["code"].as_str().unwrap();
    contest.start(ada).is(200);
    contest.at(600).send(ada, MARKUP, json!({ "1A": MARKUP, "2": MARKUP })).is(200);
    contest.form(ORGANISER, "/rounds/1/announcements", &[("text", MARKUP)]).is(303);
    let ruling = json!({ "contestant": MARKUP, "action": "adjust", "value": 1, "reason": MARKUP });
    contest.post(ORGANISER, "/api/rounds/1/rulings", ruling).is(200);
    contest
        .at(CLOSE + 1)
        .form(ada, "/rounds/1/messages", &[("puzzle", "2"), ("text", MARKUP)])
        .is(303);
    contest.step("reveal").is(303);
    let query = encoded(&[
        ("contestant", MARKUP),
        ("action", "disqualify"),
        ("reason", MARKUP),
        ("done", MARKUP),
    ]);
    let pages = ROUTES
        .iter()
        .filter(|it| it.method == "GET" && !it.path.starts_with("/api"))
        .map(|it| filled(it.path));
    for path in pages.chain(
        ["/rounds/1/pictures/1", "/results/puzzles.html", "/results/puzzle-2.svg"]
            .map(String::from),
    ) {
        for token in [ada, ORGANISER] {
            let page = contest.get(token, &format!("{path}?{query}"));
            assert!(
                page.status < 500 && !page.text.to_lowercase().contains("<script>alert"),
                "{path}: {page:?}"
            );
            assert!(page.header("content-security-policy").unwrap().contains("script-src 'self';"));
        }
    }
}
