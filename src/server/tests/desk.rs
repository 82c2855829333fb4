//! The desk's edits of files: what they keep, what they refuse, and where they stay.

use crate::server::tests::*;

const SERIES: &str =
    "format = 1\ntitle = \"Cup\"\n\n# The first\n[[round]]\nid = 1\nmanifest = \"a.toml\"\n";

fn cup(settings: &str) -> Contest {
    Contest::of(&[("series.toml", SERIES), ("a.toml", &manifest(settings))])
}

impl Contest {
    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// One box of a round's settings: its name, what it showed, and what was typed.
    fn set(&self, name: &str, was: &str, text: &str) -> Answer {
        let place = format!("was:{}", name.split_once(':').unwrap().1);
        self.form(ORGANISER, "/rounds/1/settings", &[(name, text), (&place, was)])
    }

    fn upload(&self, name: &str, text: &str) -> Answer {
        self.ask(
            &format!("POST /uploads?{}", encoded(&[("name", name)])),
            &[&bearer(ORGANISER)],
            text,
        )
    }

    fn add_file(&self, text: &str) -> Answer {
        let name = self.upload("answers.csv", text).json()["name"].as_str().unwrap().to_owned();
        self.form(ORGANISER, "/rounds/1/files", &[("file", &name)]).is(303);
        self.get(ORGANISER, "/rounds/1/files").lacks(" --")
    }
}

#[test]
fn each_template_makes_a_round_that_is_sound_with_one_puzzle() {
    let contest = Contest::of(&[]);
    contest.get("", "/").is(200).lacks("Set up");
    contest
        .form(ORGANISER, "/new", &[("template", "paper"), ("title", "Kept")])
        .is(400)
        .says("Kept");
    for (id, template) in (1..).zip(["online", "instant", "form", "paper"]) {
        let fields = [("template", template), ("contest", "A \"Cup\""), ("zone", "Europe/Prague")];
        contest.form(ORGANISER, "/new", &fields).is(303);
        let asked = json!({ "action": { "add": { "grid": "1... ..2. .3.. ...4" } } });
        let draft = contest.post(ORGANISER, &format!("/rounds/{id}/draft"), asked).json();
        let saved = json!({ "text": draft["text"], "digest": draft["filed"]["digest"] });
        contest.post(ORGANISER, &format!("/rounds/{id}/puzzles"), saved).is(200);
        contest.get(ORGANISER, &format!("/rounds/{id}/downloads/solutions.html")).says("3421");
    }
    assert!(contest.read("round-4.toml").contains("zone = \"Europe/Prague\""));
}

#[test]
fn a_setting_keeps_the_files_comments_line_ends_and_other_edits() {
    let contest = cup("");
    let text = manifest("# Ours\n[timing]\nminutes = 30 # as agreed\ngrace_seconds = 5")
        .replace('\n', "\r\n");
    contest.write("a.toml", &text);
    contest.set("number:timing.minutes", "30", "45").is(303);
    assert_eq!(contest.read("a.toml"), text.replace("= 30", "= 45"));
}

#[test]
fn a_refused_setting_stays_in_its_box_and_an_edit_made_elsewhere_is_asked_about() {
    let contest = cup("[timing]\nminutes = 30");
    let before = contest.read("a.toml");
    contest
        .set("number:timing.minutes", "30", "lots")
        .is(400)
        .says("value=\"lots\"")
        .says("aria-invalid");
    let asked =
        contest.set("number:timing.minutes", "20", "45").is(409).says("changed this to &quot;30");
    assert_eq!(contest.read("a.toml"), before);
    contest.set("number:timing.minutes", &asked.field("was:timing.minutes"), "45").is(303);

    let text = json!({ "text": before, "digest": "of an earlier text" });
    assert_eq!(contest.post(ORGANISER, "/rounds/1/puzzles", text).json()["is_clash"], true);
    let forced = contest
        .post(ORGANISER, "/rounds/1/puzzles", json!({ "text": before, "force": true }))
        .json();
    assert!(contest.read(forced["kept"].as_str().unwrap()).contains("minutes = 45"));
    assert_eq!(contest.read("a.toml"), before);
}

#[test]
fn nothing_is_written_outside_the_folder_or_over_another_file() {
    let outside = tempfile::tempdir().unwrap();
    let other = outside.path().join("a.toml");
    std::fs::write(&other, manifest("")).unwrap();
    let series = SERIES.replace("\"a.toml\"", &format!("'{}'", other.to_string_lossy()));
    let contest = Contest::of(&[("series.toml", &series)]);
    contest.set("text:title", "Club night", "Changed").is(409).says("outside the contest");
    assert_eq!(std::fs::read_to_string(other).unwrap(), manifest(""));
    let names = ["../../answers.csv", "C:\\answers.csv", "answers.CSV", "con.csv"];
    let kept =
        names.map(|name| contest.upload(name, name).json()["name"].as_str().unwrap().to_owned());
    assert_eq!(
        kept,
        ["files/answers.csv", "files/C-answers.csv", "files/answers-2.csv", "files/file-con.csv"]
    );
    contest.upload("series.toml", "").is(400);
    contest.form(ORGANISER, "/rounds/1/files", &[("file", "files/../series.toml")]).is(400);
}

#[test]
fn a_played_round_cannot_be_taken_out() {
    let contest = cup(TIMING);
    contest.form(ORGANISER, "/new", &[("template", "online")]).is(303);
    contest.started("ada");
    let remove = |place| {
        let digest = contest.get(ORGANISER, "/settings").field("digest");
        contest.form(ORGANISER, "/settings", &[("remove", place), ("digest", &digest)])
    };
    remove("round.0").is(409).says("must stay");
    remove("round.1").is(303);
    assert_eq!(contest.read("series.toml"), SERIES);
}

#[test]
fn a_column_is_settled_by_its_button_and_a_ruling_on_a_lost_file_can_be_undone() {
    let contest = cup("");
    let page =
        contest.add_file("contestant,1,Bird\nada,x,Heron\n,y,\n").says("Read it as puzzle 2");
    contest.form(ORGANISER, "/rounds/1/columns", &[("role:Bird", "2")]).is(303);
    let ruling =
        contest.rule(&format!("zoe,,place,{}", page.field("value"))).json()["id"].to_string();
    assert_eq!(contest.totals(), "ada 5, zoe 0");
    // With no roster, the export must have none either.
    assert!(!contest.export().1["series.toml"].contains("roster"));

    contest
        .form(ORGANISER, "/rounds/1/files", &[("of", &page.field("of")), ("remove", "")])
        .is(303);
    contest.form(ORGANISER, "/rounds/1/columns", &[("forget", "")]).is(303);
    contest.get(ORGANISER, "/rounds/1/files").says(&format!("undo={ruling}"));
    let seen = contest.get(ORGANISER, &format!("/rounds/1/ruling?undo={ruling}")).field("seen");
    contest.form(ORGANISER, "/rounds/1/ruling", &[("undo", &ruling), ("seen", &seen)]).is(303);
    assert_eq!(contest.totals(), "");
}

#[test]
fn a_slow_proof_holds_up_no_sending_and_can_be_stopped() {
    let contest = cup(TIMING);
    let ada = contest.started("ada");
    let slow = format!(
        "[[puzzle]]\nid = 3\nkind = 'chains'\npoints = {{ per_cell = 1 }}\ngrid = '{}'",
        "1".repeat(256)
    );
    contest.edit("a.toml", &(manifest(TIMING) + &slow), "being proven");
    contest.send(&ada, "a", key()).is(200);
    contest.rule("ada@example.org,,adjust,1").is(200);
    contest.form(ORGANISER, "/rounds/1/proof", &[("stop", "")]).is(303);
    contest.get(ORGANISER, "/rounds/1/desk").says("Try the proof again").lacks("after 60");
    assert_eq!(contest.totals(), "ada 13");
}

#[cfg(target_os = "linux")]
#[test]
fn other_devices_are_let_in_by_a_button() {
    let contest = cup("");
    let reach = || std::net::TcpStream::connect((Ipv4Addr::new(127, 0, 0, 2), contest.port));
    assert!(reach().is_err());
    contest.form(ORGANISER, "/network", &[]).is(303);
    assert!(reach().is_ok());
}

#[test]
fn a_ruling_follows_its_row_into_a_newer_export_or_is_withdrawn() {
    let contest = cup("");
    let page = contest.add_file("contestant,2\n,Heron\n,Egret\nada,x\n");
    let file = page.field("of");
    contest.rule(&format!("zoe,,place,{file}:2")).is(200);
    contest.rule(&format!(",,ignore,{file}:3")).is(200);
    let newer =
        contest.upload("new.csv", "contestant,2\ncai,Heron\nben,Heron\n,Heron\nada,x\n").json();
    let fields = [("of", &*file), ("file", newer["name"].as_str().unwrap())];
    contest.form(ORGANISER, "/rounds/1/files", &fields).is(409).says("all the same");
    let reply = contest
        .form(ORGANISER, "/rounds/1/files", &[&fields[..], &[("sure", "")]].concat())
        .is(303);
    assert!(reply.header("location").unwrap().ends_with("dropped=1"));
    assert_eq!(contest.totals(), "ben 5, cai 5, zoe 5, ada 0");
}

#[test]
fn a_roster_with_unknown_headers_is_settled_from_a_list() {
    let contest = cup("");
    let text = "№;Род;Зовут;Дата рождения\n1;Пример;Ада;1965-05-23\n";
    let name = contest.upload("список.csv", text).json()["name"].as_str().unwrap().to_owned();
    let page =
        contest.form(ORGANISER, "/people/file", &[("file", &name)]).is(400).says("1,Пример,Ада");
    let roles = [
        ("role:0:№", "contestant"),
        ("role:1:Род", "name"),
        ("role:2:Зовут", "name"),
        ("role:3:Дата рождения", "born"),
    ];
    contest
        .form(
            ORGANISER,
            "/people/file",
            &[&roles[..], &[("table", text), ("digest", &page.field("digest"))]].concat(),
        )
        .is(303);
    assert_eq!(
        contest.read("roster.csv").lines().collect::<Vec<_>>(),
        ["\u{feff}contestant,name,born", "1,Пример Ада,1965-05-23"]
    );
    let senior =
        [("text:category.0.name", "Over 50"), ("time:category.0.born_until", "1975-12-31")];
    contest.form(ORGANISER, "/settings", &senior).is(303);
    contest.get(ORGANISER, "/standings").lacks("date of birth");
}

#[test]
fn a_box_that_is_missing_is_marked_in_words() {
    let page = cup("").form(
        ORGANISER,
        "/settings",
        &[("text:playoff.0.id", "Final"), ("was:playoff.0.qualify", "")],
    );
    page.is(400).says("is missing").says("aria-invalid").lacks("qualify =");
}

#[test]
fn a_corrected_name_does_not_split_someone_who_has_played() {
    let contest = cup(TIMING);
    let save = |table, lost| {
        let digest = contest.get(ORGANISER, "/people").field("digest");
        contest.form(
            ORGANISER,
            "/people/file",
            &[("table", table), ("digest", &digest), ("lost", lost)],
        )
    };
    save("Name,Country\nAda Wren,GBR\nBen Tren,CZE", "").is(303);
    let ben =
        contest.post(ORGANISER, "/api/contestants", json!({ "contestant": "Ben Tren" })).json();
    contest.start(ben["code"].as_str().unwrap()).is(200);
    contest.send(ben["code"].as_str().unwrap(), "a", key()).is(200);
    let corrected = "contestant,country\nAda Wren,GBR\nBen Tern,CZE";
    save(corrected, "").is(409).says("is now “Ben Tern”");
    save(corrected, "keep").is(303);
    assert_eq!(contest.totals(), "Ben Tern 12");
}
