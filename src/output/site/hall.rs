//! The tables that a projector shows, as markup.

use itertools::Itertools;

use crate::base::language::say;
use crate::output::html::{escaped, markup};
use crate::output::public::{PublicText, PublicView};

/// The starts of a play-off's `stage` while that is being played, or else the standings, each
/// play-off's stages and the teams.
pub(crate) fn hall(view: &PublicView, stage: Option<(&str, &str)>) -> String {
    if let Some((title, seats)) = stage.and_then(|(playoff, stage)| view.starts(playoff, stage)) {
        let seat = |(name, seconds): &(PublicText, i64)| {
            format!("<li><bdi>{}</bdi><b data-start=\"{seconds}\"></b></li>", escaped(name))
        };
        let seats = seats.iter().map(seat).join("");
        return format!(
            "<section><h2>{}</h2><ol class=\"starts\">{seats}</ol></section>",
            escaped(&title)
        );
    }
    let (language, people) = (view.language, &view.people);
    let section = |title: &str, table: &crate::output::Table| {
        let banner =
            table.banners.first().map(|it| format!("<p class=\"banner\">{}</p>", escaped(it)));
        format!(
            "<section><h2>{}</h2>{}{}</section>",
            escaped(title),
            banner.unwrap_or_default(),
            markup(table)
        )
    };
    let ranking = view.season.as_ref().unwrap_or_else(|| &view.rounds[0].ranking);
    let title =
        say!(language, if view.season.is_some() { "site-standings" } else { "site-results" });
    let mut sections =
        vec![section(&title, &ranking.table(&title, &ranking.everyone, people, language))];
    let stages = ranking.everyone.stages(people, language);
    let stages = stages.iter().filter(|_| ranking.everyone.has_all_rounds());
    sections.extend(stages.map(|(table, _)| section(&table.title, table)));
    for teams in view.teams.iter().filter(|it| !it.lines.is_empty()) {
        sections.push(section(&say!(language, "site-teams"), &teams.table));
        sections.extend(teams.stages.iter().map(|table| section(&table.title, table)));
    }
    sections.concat()
}
