//! The contest pages in the contest's language, and the instructions before the start.

use crate::server::tests::english::english_in;
use crate::server::tests::*;

const ROUND: &str = "format = 1\ntitle = 'Тур'\n[live]\nregistration = 'open'\nfeedback = 'instant'\n[booklet]\ntext = 'Привет'\n\
    [[puzzle]]\nid = 1\npoints = 2\nkey = ['row 2']\ngrid = '1... ..2. .3.. ...4'\n\
    [puzzle.example]\ngrid = '2.34 431. .4.. 1..3'\n";
const SERIES: &str =
    "format = 1\ntitle = 'Кубок'\nlanguage = 'ru'\n[[round]]\nid = 1\nmanifest = 'r.toml'\n";

fn contest() -> Contest {
    Contest::of(&[("series.toml", SERIES), ("r.toml", &format!("{ROUND}{TIMING}"))])
}

#[test]
fn a_contestant_meets_no_english_and_staff_and_scripts_no_russian() {
    let contest = contest();
    let mut pages = Vec::new();
    let name = |name| [("name", name), ("password", "12345678")];
    pages.extend(
        ["/", "/login", "/rounds/1", "/nothing", "/login?code=1"].map(|it| contest.get("", it)),
    );
    pages.extend(
        [name("Аня"), name("Аня"), name("1E+10"), name("а@б")]
            .map(|it| contest.form("", "/sign-up", &it)),
    );
    pages.push(contest.form("", "/login", &name("Боря")));
    let code = pages[5].between("class=\"code\">", "<");
    let visit = |seconds, paths: &[&str]| {
        paths.iter().map(|it| contest.at(seconds).get(&code, it)).collect::<Vec<_>>()
    };
    pages.extend(visit(
        -60,
        &[
            "/",
            "/rounds/1",
            "/rounds/1/instructions",
            "/rounds/1/booklet",
            "/rounds/1/card",
            "/people",
        ],
    ));
    pages.push(contest.form(&code, "/rounds/1/practice", &[("practice", "1")]));
    pages.extend(visit(0, &["/", "/rounds/1"]));
    contest.start(&code).is(200);
    contest.send(&code, "a", json!({ "1A": "3412" })).is(200);
    contest.form(&code, "/rounds/1/messages", &[("text", "Вопрос")]);
    pages.extend(visit(
        5,
        &["/", "/rounds/1?done=sent", "/rounds/1/booklet", "/rounds/1/pictures/0"],
    ));
    contest.at(CLOSE + 60).step("reveal");
    pages.extend(visit(CLOSE + 60, &["/", "/rounds/1", "/rounds/1/card", "/results/index.html"]));
    for page in &pages {
        assert_eq!(english_in(&page.text.replace(&code, "")), [""; 0], "{}", page.text);
    }
    assert!(
        pages
            .iter()
            .any(|it| it.text.contains("class=\"compared\"") && it.text.contains("<circle"))
    );

    contest.get(ORGANISER, "/").says("Log out");
    let empty = json!({ "id": "b", "answers": {} });
    let refusal = |path| contest.post(&code, path, empty.clone()).is(400).text;
    assert!(refusal("/api/rounds/1/answers").contains("holds no answer"));
    let translated = refusal("/api/rounds/1/answers?for-a-page");
    assert_eq!(english_in(&format!("<p>{translated}")), ["error", "hint"]);
}

#[test]
fn the_examples_can_be_read_before_the_round_opens_and_hold_no_real_key() {
    let contest = Contest::of(&[("round.toml", &format!("{ROUND}{TIMING}"))]);
    let code = contest.at(-600).enter("ada");
    contest.get(&code, "/rounds/1").says("/rounds/1/instructions").says("Привет");
    let booklet = contest.get(&code, "/rounds/1/instructions").is(200).says("1A: 4312");
    assert!(!booklet.text.contains("3421"));

    let without = Contest::new("");
    let code = without.enter("ada");
    assert!(!without.get(&code, "/rounds/1").text.contains("/instructions"));
    without.get(&code, "/rounds/1/instructions").is(404);
}

#[test]
fn an_export_has_the_logo_the_examples_pictures_and_the_catalogues() {
    let round = ROUND
        .replace("text = 'Привет'", "logo = 'l.svg'")
        .replace("[live]", "language = 'b.ftl'\n[live]");
    let contest = Contest::of(&[
        ("series.toml", &SERIES.replace("'ru'", "'a.ftl'")),
        ("r.toml", &format!("{round}picture = 'p.svg'\n{TIMING}")),
        ("l.svg", "<svg id='logo'/>"),
        ("p.svg", "<svg id='example'/>"),
        ("a.ftl", "language = de"),
        ("b.ftl", "language = cs"),
    ]);
    contest.started("ada");
    let (to, files) = contest.export();
    let manifest = files.keys().find(|name| name.ends_with("round.toml")).unwrap();
    let round =
        crate::round::Round::read(&crate::base::fields::load(&to.join(manifest), None).unwrap())
            .unwrap();
    let series = crate::series::Series::load(&to.join("series.toml"), None).unwrap();
    let named = round.files().into_iter().chain(series.language.file);
    let texts: Vec<_> = named.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    assert_eq!(
        texts,
        ["<svg id='example'/>", "<svg id='logo'/>", "language = cs", "language = de"]
    );
}
