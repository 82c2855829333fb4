//! A row's time, start and finish.

use std::borrow::Cow;

use crate::contest::Time;
use crate::intake::columns::{ColumnMap, TimeColumn};
use crate::intake::sheets::Record;
use crate::intake::times::{TimeFault, TimeReader};

/// What each of the three gives, where the row has it.
pub(super) type Times = [Option<Result<Time, TimeFault>>; 3];

/// The texts of the three, where the row has them.
pub(super) fn texts<'t>(layout: &ColumnMap, record: Record<'t>) -> [Option<Cow<'t, str>>; 3] {
    let time = layout.time.map(|time| match time {
        TimeColumn::Elapsed(at) | TimeColumn::Time(at) => record.cell(at).into(),
        TimeColumn::DateAndTime(date, time) => {
            let date = record.cell(date).trim_end_matches(" 00:00:00");
            format!("{date} {}", record.cell(time)).into()
        }
    });
    let filled = |column: Option<usize>| {
        Some(record.cell(column?)).filter(|text| !text.is_empty()).map(Cow::from)
    };
    [time, filled(layout.start), filled(layout.finish)]
}

pub(super) fn read(layout: &ColumnMap, reader: TimeReader, record: Record) -> Times {
    let [time, start, finish] = texts(layout, record);
    let is_elapsed = matches!(layout.time, Some(TimeColumn::Elapsed(_)));
    let time = time.map(|text| if is_elapsed { reader.elapsed(&text) } else { reader.time(&text) });
    [time, start.map(|text| reader.either(&text)), finish.map(|text| reader.either(&text))]
}
