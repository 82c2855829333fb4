//! What a series' table still waits for, in words.

use crate::base::notice::Pending;
use crate::base::text::counted;
use crate::output::words::notices::provisional_reasons;
use crate::series::Outlook;

/// Why the table is provisional, to stand above it.
pub(crate) fn banners(outlook: &Outlook) -> Vec<String> {
    let of_rounds = outlook.unsettled.iter().flat_map(|(round, notices)| {
        let banner = |reason| format!("Provisional, because of round {}: {reason}", round.id);
        provisional_reasons(notices).into_iter().map(banner)
    });
    awaited(outlook).into_iter().chain(of_rounds).collect()
}

/// The banners about what is still to be played, which tell the organiser to do nothing.
pub(crate) fn awaited(outlook: &Outlook) -> Vec<String> {
    let mut notices = outlook.notices();
    notices.retain(|notice| notice.pending() != Some(Pending::NotPlayed));
    let (played, all) = (outlook.rounds - outlook.to_come.len(), counted(outlook.rounds, "round"));
    let progress =
        (played < outlook.rounds).then(|| format!("This is the table after {played} of {all}."));
    let reasons = progress.into_iter().chain(provisional_reasons(&notices)).collect::<Vec<_>>();
    Vec::from_iter((!reasons.is_empty()).then(|| format!("Provisional: {}", reasons.join(" "))))
}
