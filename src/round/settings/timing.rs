//! `[timing]`: when a round is open, and how its times are written.

use chrono::{DateTime, FixedOffset, NaiveDateTime, Offset, TimeZone, Utc};
use chrono_tz::{TZ_VARIANTS, Tz};
use strum::{EnumIter, IntoStaticStr};

use super::minutes_in_seconds;
use crate::base::fields::{Field, Fields};
use crate::base::text::nearest;

/// When a round is open.
#[derive(Clone, Debug, Default)]
pub(crate) struct Timing {
    pub opens: Option<DateTime<FixedOffset>>,
    pub closes: Option<DateTime<FixedOffset>>,
    /// `minutes`, in seconds.
    pub seconds: Option<i64>,
    pub grace_seconds: i64,
    /// As the manifest states it; see [`Timing::local_zone`].
    pub zone: Option<Zone>,
    pub date_order: Option<DateOrder>,
}

/// Where the clocks are that times without an offset were read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zone {
    Named(Tz),
    Fixed(FixedOffset),
}

/// The order of day, month and year in a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum DateOrder {
    Dmy,
    Mdy,
    Ymd,
}

impl Zone {
    /// A local time that happens twice is its earlier instant; one that is skipped is `None`.
    pub fn instant(self, local: NaiveDateTime) -> Option<DateTime<FixedOffset>> {
        match self {
            Zone::Named(zone) => Some(zone.from_local_datetime(&local).earliest()?.fixed_offset()),
            Zone::Fixed(offset) => offset.from_local_datetime(&local).earliest(),
        }
    }

    /// What the clocks there showed at an instant.
    pub fn local(self, instant: DateTime<Utc>) -> DateTime<FixedOffset> {
        match self {
            Zone::Named(zone) => instant.with_timezone(&zone).fixed_offset(),
            Zone::Fixed(offset) => instant.with_timezone(&offset),
        }
    }

    fn read(field: Field) -> Option<Zone> {
        let text = field.text()?.trim();
        let spelt = text.replace(' ', "_");
        if let Some(&zone) =
            TZ_VARIANTS.iter().find(|zone| zone.name().eq_ignore_ascii_case(&spelt))
        {
            return Some(Zone::Named(zone));
        }
        if let Ok(offset) = text.trim_start_matches("UTC").trim_start_matches("GMT").parse() {
            return Some(Zone::Fixed(offset));
        }
        let names = || TZ_VARIANTS.iter().map(|zone| zone.name());
        let is_city = |name: &&str| {
            name.rsplit('/').next().is_some_and(|city| city.eq_ignore_ascii_case(&spelt))
        };
        let hint = match names().find(is_city).or_else(|| nearest(text, names())) {
            Some(name) => format!("did you mean \"{name}\"?"),
            None => "name a region and its city, as in \"Europe/Berlin\", or an offset, as in \"+05:30\"".into(),
        };
        field.error(format!("unknown time zone \"{text}\""), hint)
    }
}

impl Timing {
    /// The zone of times written without one: `zone`, else the offset of `opens`, else UTC.
    pub fn local_zone(&self) -> Zone {
        let offset = self.opens.map_or(Utc.fix(), |opens| *opens.offset());
        self.zone.unwrap_or(Zone::Fixed(offset))
    }

    pub(super) fn read(table: &Fields) -> Timing {
        let mut timing = Timing {
            seconds: table.get("minutes").and_then(read_length),
            grace_seconds: (table.get("grace_seconds"))
                .and_then(|field| field.integer(0..=100_000_000))
                .unwrap_or(0),
            zone: table.get("zone").and_then(Zone::read),
            date_order: table.get("date_order").and_then(|field| field.variant()),
            ..Timing::default()
        };
        timing.opens = table.get("opens").and_then(|field| timing.read_instant(field));
        timing.closes = table.get("closes").and_then(|field| {
            let closes = timing.read_instant(field)?;
            if timing.opens.is_some_and(|opens| closes <= opens) {
                return field.error("the round closes before it opens", "check both dates");
            }
            Some(closes)
        });
        table.finish();
        timing
    }

    fn read_instant(&self, field: Field) -> Option<DateTime<FixedOffset>> {
        let raw = field.raw();
        let text = raw.as_datetime().map(ToString::to_string);
        let text =
            text.as_deref().or(raw.as_str()).unwrap_or_default().trim().replacen(' ', "T", 1);
        let forms = ["%Y-%m-%dT%H:%M:%S%.f", "%Y-%m-%dT%H:%M"];
        let with_offset = |form| DateTime::parse_from_str(&text, &format!("{form}%#z")).ok();
        if let Some(instant) = forms.into_iter().find_map(with_offset) {
            return Some(instant);
        }
        let local = |form| NaiveDateTime::parse_from_str(&text, form).ok();
        let Some(local) = forms.into_iter().find_map(local) else {
            return field.error(
                format!("`{}` must be a date and a time", field.name),
                format!("write it as in `{} = 2026-01-16T12:00:00+01:00`", field.name),
            );
        };
        self.local_zone().instant(local).or_else(|| {
            field.error(
                "the clocks skip this time when they go forward",
                "choose a time that exists, or add its offset, as in `+01:00`",
            )
        })
    }
}

fn read_length(field: Field) -> Option<i64> {
    match minutes_in_seconds(field)? {
        0 => field.error("`minutes` cannot be 0", "leave it out for a round with no time limit"),
        seconds => Some(seconds),
    }
}
