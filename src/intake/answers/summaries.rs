//! Contestants such as `Max` and `Suma`, who may be rows of totals instead.

use crate::base::notice::{Facts, Notice};
use crate::base::origin::Origin;
use crate::intake::cells::Stock;

/// The labelled rows of one file of marks.
#[derive(Default)]
pub(super) struct Summaries {
    /// The lines of all of them, sure or not.
    lines: Vec<u64>,
    doubtful: Vec<(String, Stock, Origin)>,
}

impl Summaries {
    pub fn add(&mut self, id: &str, stock: Stock, origin: &Origin) {
        self.lines.extend(origin.line());
        if matches!(stock, Stock::TotalsOrName | Stock::ExtremeOrName) {
            self.doubtful.push((id.into(), stock, origin.clone()));
        }
    }

    /// Such rows stand together at the foot of a sheet. `Max` by himself is a contestant.
    /// `lines` are those of all the rows, from the last one up.
    pub fn notices(self, lines: impl Iterator<Item = u64>) -> impl Iterator<Item = Notice> {
        let foot = lines
            .zip(self.lines.iter().rev())
            .take_while(|(line, labelled)| line == *labelled)
            .map(|(line, _)| line)
            .collect::<Vec<_>>();
        let is_in_doubt = move |(_, stock, origin): &(String, Stock, Origin)| {
            origin.line().is_some_and(|line| foot.contains(&line))
                && (foot.len() > 1 || *stock == Stock::TotalsOrName)
        };
        self.doubtful
            .into_iter()
            .filter(is_in_doubt)
            .map(|(id, _, origin)| Facts::MaybeSummary(id).at(origin))
    }
}
