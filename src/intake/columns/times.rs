//! The columns that hold times, and those that would have been missed.

use super::Claim::{Chosen, Usual};
use super::picker::Picker;
use super::{Claim, Heading};
use crate::contest::Time;
use crate::intake::times::{
    TimeColumn, TimeReader, date_column, is_date_and_time, is_day, is_timeless, readings,
};
use crate::round::{Role, TieBreak};

impl Picker<'_> {
    /// When a row was sent, its contestant's start and their finish.
    pub fn times(&mut self, holds_marks: bool) -> [Option<TimeColumn>; 3] {
        let header = self.header;
        let date = date_column(header).filter(|&at| matches!(self.claims[at], Usual(_)));
        // `Submission date` beside `Submission time` is no second time.
        if let Some(date) =
            date.filter(|_| self.columns(|claim| claim == Usual(Heading::Time)).len() > 1)
        {
            self.claims[date] = Usual(Heading::Date);
        }
        let ranks: [&[Heading]; 2] = [&[Heading::Completion], &[Heading::Time, Heading::Elapsed]];
        let sent = self
            .one(&[Role::Time, Role::Elapsed], &ranks)
            .or_else(|| self.lesser_time(holds_marks));
        let sent = sent.map(|at| {
            let is_elapsed =
                matches!(self.claims[at], Chosen(Role::Elapsed) | Usual(Heading::Elapsed));
            let mut column = TimeColumn::new(
                header,
                at,
                if is_elapsed { Role::Elapsed } else { Role::Time },
                date,
            );
            let needs_clock =
                self.vocabulary.round.settings.timing.seconds.is_some() || self.ranks_by_time();
            column.takes_days = !is_elapsed
                && !needs_clock
                && header.holds(at, is_day)
                && !header.samples_of(at).any(is_date_and_time);
            column
        });
        let own = [(Role::Start, Heading::Start), (Role::Finish, Heading::Finish)];
        let own = own.map(|(role, heading)| self.one(&[role], &[&[heading]]));
        let [start, finish] = TimeColumn::start_and_finish(header, own, date);
        match sent {
            Some(sent) => self.refuse_unknown_zone(sent),
            None => self.refuse_unknown_time(holds_marks, finish.is_some()),
        }
        let times = [sent, start, finish];
        for column in times.iter().flatten() {
            column.date.inspect(|&at| self.take(at, "date"));
            column.half_of_day.inspect(|&at| self.take(at, "AM or PM"));
        }
        times
    }

    /// The last column of times that has no role.
    pub fn unread_time(&self) -> Option<usize> {
        self.columns(|claim| claim != Chosen(Role::Ignore))
            .into_iter()
            .rfind(|&at| self.holds_times(at))
    }

    fn holds_times(&self, column: usize) -> bool {
        self.header.holds(column, is_date_and_time)
            && !self.header.samples_of(column).all(is_timeless)
    }

    fn is_timed(&self) -> bool {
        let timing = &self.vocabulary.round.settings.timing;
        timing.opens.or(timing.closes).is_some() || timing.seconds.is_some()
    }

    fn ranks_by_time(&self) -> bool {
        self.vocabulary.round.settings.scoring.tie_break.contains(&TieBreak::LastCorrect)
    }

    /// The one column of times under a header that may also mean something else.
    fn lesser_time(&mut self, holds_marks: bool) -> Option<usize> {
        let is_plain = |text: Option<&String>| match text.map(|text| readings(text)) {
            Some([Some(day_first), Some(month_first)]) => day_first == month_first,
            other => other.is_some_and(|[a, b]| a.or(b).is_some()),
        };
        // A round with no clock can do without times that would raise questions.
        let is_wanted = |at: usize| {
            self.is_timed()
                || self.ranks_by_time()
                || self.header.samples.iter().all(|(_, cells)| is_plain(cells.get(at)))
        };
        let only = |heading: Heading| {
            let mut columns = self.columns(|claim| claim == Usual(heading));
            columns.retain(|&at| self.holds_times(at));
            if let [only] = columns[..] { Some(only) } else { None }
        };
        // Marks are entered after the round.
        let column = only(Heading::Date)
            .or_else(|| only(Heading::Sent).filter(|&at| !holds_marks && is_wanted(at)))?;
        self.take(column, "time");
        Some(column)
    }

    /// `Sent (London time)` names a zone in a way that only the organiser can be sure of.
    fn refuse_unknown_zone(&mut self, column: TimeColumn) {
        let remark =
            self.header.cells[column.at].split_once('(').map(|(_, remark)| remark.to_lowercase());
        let names_zone = remark.is_some_and(|it| it.contains(" time") && !it.contains("local"));
        if names_zone
            && column.role == Role::Time
            && self.is_timed()
            && self.vocabulary.round.settings.timing.zone.is_none()
        {
            let cause =
                format!("the header {} seems to name a time zone", self.header.list([column.at]));
            self.faults.push(self.header.error(
                cause,
                "name it under [timing] in the manifest, as in `zone = \"Europe/London\"`",
            ));
        }
    }

    /// A deadline would pass unnoticed if the times were ignored for having an unknown header.
    fn refuse_unknown_time(&mut self, holds_marks: bool, has_finish: bool) {
        let (settings, header) = (&self.vocabulary.round.settings, self.header);
        let reader = TimeReader::new(&settings.timing);
        let needs_dates = self.is_timed() || self.ranks_by_time() && !holds_marks;
        let needs_clocks =
            !has_finish && if holds_marks { settings.bonus.is_some() } else { needs_dates };
        let is_clock = |text: &str| text.contains(':') && reader.elapsed(text).is_ok();
        let is_stamp =
            |text: &str| matches!(reader.time(text), Ok(Time::At(at)) if reader.is_near(at));
        let mut columns = self.columns(|claim| match claim {
            Claim::Unknown | Usual(Heading::Sent) => true,
            Usual(Heading::Opened | Heading::Service | Heading::Date) => !holds_marks,
            _ => false,
        });
        columns.retain(|&at| {
            needs_dates
                && (self.holds_times(at)
                    || !holds_marks && header.holds(at, is_stamp) && !header.holds(at, is_timeless))
                || needs_clocks && header.holds(at, is_clock)
        });
        let Some(&last) = columns.last() else { return };
        let role = match header.holds(last, is_clock) {
            true if holds_marks => "finish",
            true if date_column(header).is_none() => "elapsed",
            _ => "time",
        };
        let cause = format!(
            "the round is timed and no header says which column is the time; it could be {}",
            header.list(columns)
        );
        let mut hint = format!(
            "say which, as in {}, or pass over each, as in {}",
            self.option(role, last),
            self.option("ignore", last)
        );
        if role != "time" {
            hint +=
                ";\nthat reads them as time since the start: a time of day needs a `Date` column";
        }
        self.faults.push(header.error(cause, hint));
    }
}
