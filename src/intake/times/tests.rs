use super::*;
use crate::base::origin::Origin;
use crate::contest::Time;
use crate::round::{DateOrder, Timing, Zone};

fn utc(text: &str) -> Result<Time, TimeFault> {
    Ok(Time::At(text.parse::<NaiveDateTime>().unwrap().and_utc().timestamp_millis()))
}

fn in_zone(zone: &str) -> Timing {
    Timing { zone: Zone::named(zone), ..Timing::default() }
}

fn settled(timing: &Timing, texts: &[&str]) -> Option<DateOrder> {
    let mut evidence = Evidence::new(TimeReader::new(timing));
    texts.iter().for_each(|text| evidence.add(text, &Origin::Receipt(1)));
    evidence.settle(&|| None).ok()?.order
}

#[test]
fn every_spelling_gives_the_same_instant() {
    let timing = Timing::default();
    for text in include_str!("spellings.txt").lines() {
        let times = TimeReader { order: settled(&timing, &[text]), ..TimeReader::new(&timing) };
        assert_eq!(times.time(text), utc("2026-01-16T17:10:41"), "{text}");
    }
}

#[test]
fn midnight_and_noon_follow_the_twelve_hour_clock() {
    let timing = Timing::default();
    for (text, instant) in [
        ("2026/01/16 12:05 AM", "2026-01-16T00:05:00"),
        ("2026/01/16 12:05 PM", "2026-01-16T12:05:00"),
        ("2026/01/16 午後0:05", "2026-01-16T12:05:00"),
        ("2026-01-16 24:00:00", "2026-01-17T00:00:00"),
        ("2026-01-16T10:00:00.25Z", "2026-01-16T10:00:00.250"),
    ] {
        assert_eq!(TimeReader::new(&timing).time(text), utc(instant), "{text}");
    }
}

#[test]
fn what_is_not_surely_a_time_is_unreadable() {
    let timing = Timing::default();
    for text in [
        "",
        "soon",
        "17:10",
        "2026-01-16",
        "2026-02-30 10:00",
        "2026-01-16 25:00",
        "2026-01-16 10:61",
        "2026-01-16 10:00:61",
        "2026-01-16 17:10 AM",
        "2026-01-16 5:10 XYZ",
        "2026-01-16 xyz 5:10",
        "2026-01-16 5:10 +25",
        "2026-01-16 5:10 GMT+5.5",
        "########",
        "12",
        "1.7685E+12",
    ] {
        assert_eq!(TimeReader::new(&timing).time(text), Err(TimeFault::Unreadable), "{text}");
    }
}

#[test]
fn elapsed_times_are_hours_or_minutes_first() {
    let timing = Timing::default();
    let times = TimeReader::new(&timing);
    for text in
        ["45:30", "0:45:30", "00:45:30", "45:30.0", "12:45:30 AM", "０：４５：３０", "0,031597222"]
    {
        assert_eq!(times.elapsed(text), Ok(Time::Elapsed(2_730_000)), "{text}");
    }
    assert_eq!(times.elapsed("90:00"), times.elapsed("1:30:00"));
    for text in ["45", "45.30", "0.5", "1:75", "-1:00", "1:00:00:00"] {
        assert_eq!(times.elapsed(text), Err(TimeFault::Unreadable), "{text}");
    }
}

#[test]
fn an_abbreviation_with_several_meanings_needs_a_zone_that_has_it() {
    let read =
        |timing: &Timing, name| TimeReader::new(timing).time(&format!("2026-07-16 12:00 {name}"));
    assert_eq!(read(&in_zone("Asia/Kolkata"), "IST"), utc("2026-07-16T06:30:00"));
    assert_eq!(read(&in_zone("Europe/Dublin"), "IST"), utc("2026-07-16T11:00:00"));
    assert_eq!(read(&in_zone("America/Chicago"), "CST"), utc("2026-07-16T18:00:00"));
    assert_eq!(read(&in_zone("Asia/Manila"), "PST"), utc("2026-07-16T04:00:00"));
    for timing in [Timing::default(), in_zone("Asia/Tokyo"), in_zone("Europe/London")] {
        assert!(matches!(read(&timing, "IST"), Err(TimeFault::SeveralZones(..))));
    }
}

#[test]
fn the_order_of_dates_is_settled_by_evidence_or_not_at_all() {
    use DateOrder::{Dmy, Mdy, Ymd};
    let none = Timing::default();
    let april = Timing { opens: "2026-04-03T09:00:00Z".parse().ok(), ..Timing::default() };
    let stated = Timing { date_order: Some(Mdy), ..april.clone() };
    for (timing, dates, order) in [
        (&none, "03/04/2026", None),
        (&none, "03.04.2026", None),
        (&none, "03/03/2026", Some(Dmy)),
        (&none, "03/04/2026 13/04/2026", Some(Dmy)),
        (&none, "03/04/2026 03/14/2026", Some(Mdy)),
        (&none, "13/04/2026 04/13/2026", None),
        (&none, "17.01.26 18.01.26", Some(Dmy)),
        (&none, "26/01/17 26/01/18", None),
        (&april, "03/04/2026", Some(Dmy)),
        (&april, "04.03.2026", Some(Mdy)),
        (&april, "26/04/03", Some(Ymd)),
        (&april, "05/06/2026", None),
        (&stated, "03/04/2026 13/04/2026", Some(Mdy)),
        (&stated, "13/04/2026", Some(Dmy)),
    ] {
        let texts: Vec<_> = dates.split(' ').map(|date| format!("{date} 10:00")).collect();
        assert_eq!(
            settled(timing, &texts.iter().map(String::as_str).collect::<Vec<_>>()),
            order,
            "{dates}"
        );
    }
}

#[test]
fn no_mangled_time_causes_a_panic() {
    let (timing, mut random) = (in_zone("Europe/Berlin"), fastrand::Rng::with_seed(1));
    let times = TimeReader { order: Some(DateOrder::Dmy), ..TimeReader::new(&timing) };
    let all: Vec<char> = include_str!("spellings.txt").chars().collect();
    let mut readable = 0;
    for _ in 0..20_000 {
        let mut piece = || all[random.usize(..all.len() - 40)..][..random.usize(..40)].to_vec();
        let text: String = [piece(), piece()].concat().into_iter().collect();
        readable += text.lines().filter(|line| times.either(line).is_ok()).count();
    }
    assert!(readable > 1000, "{readable}");
}
