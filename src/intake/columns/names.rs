//! Which columns of a roster, starts, rulings or scores go by a name such as `contestant`.

use itertools::Itertools;

use super::{Choices, Heading, headed, squeeze};
use crate::round::Role;

/// How the table of `standings --teams` starts. More ranks may stand after the first.
pub(in crate::intake) const TEAMS_HEADER: [&str; 4] = ["rank", "team", "members", "size"];

/// The headers that the organiser has given, each after the name of its column.
#[derive(Clone, Debug, Default)]
pub(in crate::intake) struct Names {
    /// Those for this table, which must have them.
    pub own: Vec<(&'static str, String)>,
    /// Those for every table of its kind.
    pub common: Vec<(&'static str, String)>,
    /// Those of the submissions, which come after a header that is the column's very name.
    pub shared: Vec<(&'static str, String)>,
}

impl Names {
    pub fn shared(choices: &Choices) -> Names {
        let named =
            |role: Role| choices.headers_of(role).map(move |it| (role.into(), it.to_owned()));
        Names {
            shared: [Role::Contestant, Role::Time].into_iter().flat_map(named).collect(),
            ..Names::default()
        }
    }

    /// The two columns that hold the contestant together, if their name is in halves.
    pub fn halves(&self, headers: &[String]) -> Option<[usize; 2]> {
        let given = || self.own.iter().chain(&self.common).chain(&self.shared);
        let is_half = |at: usize| {
            Heading::of(&headers[at]) == Some(Heading::HalfName)
                || given().any(|it| it.0 == "contestant" && headed(&it.1, headers).contains(&at))
        };
        let [first, second] = self.candidates(headers, "contestant").into_iter().collect_array()?;
        (is_half(first) && is_half(second) && headers[first] != headers[second])
            .then_some([first, second])
    }

    /// A header of this table's own that it lacks.
    pub fn missing(&self, headers: &[String]) -> Option<&str> {
        self.own.iter().map(|it| &*it.1).find(|header| headed(header, headers).is_empty())
    }

    /// The columns with the best claim to be `name`.
    pub fn candidates(&self, headers: &[String], name: &str) -> Vec<usize> {
        use Heading::*;
        let is_ours =
            |cells: &[String]| headers[0] == TEAMS_HEADER[0] && *cells == TEAMS_HEADER[1..];
        let team = headers.windows(TEAMS_HEADER.len() - 1).position(is_ours);
        let usual: &[Heading] = match name {
            "contestant" if team.is_some() => return Vec::from_iter(team),
            "contestant" => &[Contestant, Address, Name, HalfName],
            "time" => &[Start, Completion, Time, Sent, Opened, Date],
            "start" => &[Start],
            "finish" => &[Finish],
            _ => &[],
        };
        let given = |names: &[(&str, String)]| {
            names
                .iter()
                .filter(|it| it.0 == name)
                .flat_map(|it| headed(&it.1, headers))
                .unique()
                .collect_vec()
        };
        let exact = headers.iter().positions(|header| squeeze(header) == name).collect();
        let usual = usual.iter().map(|&heading| {
            let columns = headers
                .iter()
                .positions(|header| Heading::of(header) == Some(heading))
                .collect_vec();
            // Half a name is nobody's whole name.
            if heading == HalfName && columns.len() != 2 { Vec::new() } else { columns }
        });
        let mut ranks = [given(&self.own), given(&self.common), exact, given(&self.shared)]
            .into_iter()
            .chain(usual);
        ranks.find(|columns| !columns.is_empty()).unwrap_or_default()
    }
}
