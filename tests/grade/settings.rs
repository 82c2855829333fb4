use crate::contest::Contest;

#[test]
fn a_faulty_setting_is_refused_with_its_line_and_a_hint() {
    for (settings, words) in [
        ("[timing]\nzone = \"Berlin\"", "Europe/Berlin"),
        ("[timing]\nopens = 2026-01-16", "a date and a time"),
        ("[timing]\nminute = 90", "`minutes`"),
        ("[timing]\nminutes = 0", "cannot be 0"),
        ("[timing]\nminutes = 0.001", "whole seconds"),
        ("[timing]\nopens = 2026-03-29T02:30:00\nzone = \"Europe/Berlin\"", "skip"),
        ("[timing]\ncloses = 2026-01-15T12:00:00Z\nopens = 2026-01-16T12:00:00Z", "closes before"),
        ("[scoring]\nwrong = -5", "`wrong = 5`"),
        ("[scoring]\nretry_percent = []", "empty"),
        ("[scoring]\nretry_percent = [110]", "over 100"),
        ("[scoring]\ntie_break = [\"last_correct\"]", "last-correct"),
        ("[bonus]\nround_to = 0\nper_minute = 1\n[timing]\nminutes = 5", "more than 0"),
    ] {
        Contest::new(settings, "contestant,1\nana,1")
            .run("grade", &[])
            .refuses(&["round.toml:4", words]);
    }
}

#[test]
fn an_opening_time_may_be_local_or_quoted() {
    for timing in [
        "opens = 2026-07-01T12:00:00\nzone = \"europe/berlin\"",
        "opens = \"2026-07-01 12:00+02:00\"",
        "opens = 2026-07-01 15:30:00\nzone = \"UTC+05:30\"",
        "opens = 2026-07-01T10:00:00",
    ] {
        let contest = Contest::new(
            &format!("[timing]\n{timing}"),
            "contestant,time,1\nana,2026-07-01T10:00:07Z,418257",
        );
        assert_eq!(contest.json("grade", &[])["standings"][0]["seconds"], 7, "{timing}");
    }
}
