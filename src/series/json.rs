//! Standings as JSON.

use serde::Serialize;

use super::standings::{Member, Standings};
use super::teams::{Team, Teams};
use crate::base::points::Points;
use crate::grade::Place;
use crate::intake::Notice;
use crate::output::json::{Document, List, Object};

#[derive(Serialize)]
struct Body<'a, S, T> {
    title: &'a str,
    category: Option<&'a str>,
    provisional: bool,
    standings: S,
    #[serde(skip_serializing_if = "Option::is_none")]
    teams: Option<T>,
    notices: &'a [Notice],
}

#[derive(Serialize)]
struct MemberRow<'a, R> {
    rank: Option<u32>,
    official_rank: Option<u32>,
    contestant: &'a str,
    total: Points,
    rounds: R,
}

#[derive(Serialize)]
struct RoundScore {
    score: Points,
    counted: bool,
}

#[derive(Serialize)]
struct TeamRow<'a> {
    rank: u32,
    team: &'a str,
    total: Points,
    members: Vec<TeamMember<'a>>,
}

#[derive(Serialize)]
struct TeamMember<'a> {
    contestant: &'a str,
    total: Points,
    counted: bool,
}

impl Standings<'_> {
    pub fn json<'j>(&'j self, teams: Option<&'j Teams>) -> impl Serialize + 'j {
        let body = Body {
            title: &self.series.title,
            category: self.category.as_deref(),
            provisional: self.is_provisional(),
            standings: List(move || {
                self.lines().map(|(member, place)| self.member_row(member, place))
            }),
            teams: teams
                .map(|teams| List(move || teams.teams.iter().map(|team| self.team_row(team)))),
            notices: &self.notices,
        };
        Document::new("standings", body)
    }

    fn member_row<'j>(&'j self, member: &'j Member, place: Place) -> impl Serialize + 'j {
        let rounds = Object(move || {
            member.scores_in_order().into_iter().map(|score| {
                let id = &self.series.rounds[score.round].id;
                (id, RoundScore { score: score.points, counted: score.is_counted })
            })
        });
        let Place { rank, official_rank } = place;
        MemberRow { rank, official_rank, contestant: member.id, total: member.total, rounds }
    }

    fn team_row<'j>(&'j self, team: &'j Team) -> TeamRow<'j> {
        let member = |(place, &index): (usize, &usize)| {
            let Member { id, total, .. } = self.members[index];
            TeamMember { contestant: id, total, counted: place < team.counted }
        };
        let members = team.members.iter().enumerate().map(member).collect();
        TeamRow { rank: team.rank, team: team.name, total: team.total, members }
    }
}
