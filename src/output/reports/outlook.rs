//! What a series' table still waits for, in words.

use itertools::Itertools;

use crate::base::language::{Language, phrase, say};
use crate::base::notice::{Notice, Pending};
use crate::output::words::notices::provisional_reasons;
use crate::series::Outlook;

/// Why the table is provisional, to stand above it.
pub(crate) fn banners(outlook: &Outlook) -> Vec<String> {
    let of_rounds = outlook.unsettled.iter().flat_map(|(round, notices)| {
        let banner = |reason| format!("Provisional, because of round {}: {reason}", round.id);
        provisional_reasons(notices).into_iter().map(banner)
    });
    awaited(outlook, Language::english()).into_iter().chain(of_rounds).collect()
}

/// The banner about what is still to be played, which tells the organiser to do nothing.
pub(crate) fn awaited(outlook: &Outlook, language: &Language) -> Option<String> {
    let (played, rounds) = (outlook.rounds - outlook.to_come.len(), outlook.rounds);
    let pending = outlook.notices().iter().filter_map(Notice::pending).collect::<Vec<_>>();
    let reasons = [
        (played < rounds, phrase!("awaited-rounds", played, rounds)),
        (pending.contains(&Pending::PlayoffNotPlayed), phrase!("awaited-playoff")),
        (pending.contains(&Pending::PlayoffTie), phrase!("awaited-tie")),
    ];
    let reasons = reasons.iter().filter(|it| it.0).map(|it| language.say(&it.1)).join(" ");
    (!reasons.is_empty()).then(|| say!(language, "provisional-because", reasons))
}
