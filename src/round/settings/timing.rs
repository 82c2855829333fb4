//! `[timing]`: when a round is open, and how its times are written.

use chrono::{DateTime, FixedOffset, NaiveDateTime, Offset, Utc};
use strum::{EnumIter, IntoStaticStr};

use super::{Zone, minutes_in_seconds};
use crate::base::fields::{Field, Fields};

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

/// The order of day, month and year in a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum DateOrder {
    Dmy,
    Mdy,
    Ymd,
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
