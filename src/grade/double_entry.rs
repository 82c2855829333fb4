//! Double entry: whether each of a paper's marks, and its finish, stands twice and the same.

use itertools::Itertools;

use super::grader::Grader;
use super::{Card, Fate, Moment, Verdict, Working};
use crate::base::notice::{Entered, Facts, Notice};
use crate::base::origin::Origin;
use crate::base::points::Points;
use crate::base::text::{fold, hms};
use crate::contest::{Action, Authority, Content, Contest, Time};

/// What was typed for one mark or finish.
struct Entries {
    what: Entered,
    /// In the order read, each with what it says.
    typed: Vec<(Origin, String)>,
    counted: String,
}

impl Entries {
    /// Each marker's last, since someone who types an entry again has corrected it.
    fn last(&self, contest: &Contest) -> Vec<&(Origin, String)> {
        self.typed.iter().rev().unique_by(|it| typist(contest, &it.0)).collect()
    }

    fn differ(&self, contest: &Contest) -> bool {
        self.last(contest).iter().any(|it| it.1 != self.counted)
    }
}

/// One notice for all that stands once, and one for each disagreement.
pub(super) fn notices(grader: &Grader, card: &Card) -> Vec<Notice> {
    let contestant = || grader.contest.id(card.contestant).to_owned();
    let is_paper = card.attempts.iter().any(|it| it.mark().is_some());
    let open = card.workings.iter().filter(|working| !working.is_settled());
    let marks = open.filter_map(|working| marks(grader, card, working));
    let (mut notices, mut once) = (Vec::new(), Vec::new());
    for entries in marks.chain(finishes(grader, card).filter(|_| is_paper)) {
        let (last, what) = (entries.last(&grader.contest), entries.what.clone());
        let origin = entries.typed.last().map(|it| it.0.clone());
        if entries.differ(&grader.contest) {
            let entries = entries.typed.into_iter().map(|(origin, text)| (text, origin)).collect();
            notices
                .push(Facts::EntriesDiffer { contestant: contestant(), what, entries }.at(origin));
        } else if !are_two(&grader.contest, last.iter().map(|it| &it.0)) {
            once.extend(origin.map(|origin| (what, origin)));
        } else if let Entered::Puzzle(id) = what
            && entries.typed.iter().any(|it| it.1 != entries.counted)
        {
            // It may be no correction, but another paper with a wrong start number on it.
            notices.push(Facts::MarksDiffer(contestant(), id).at(origin));
        }
    }
    if let Some((_, origin)) = once.first().cloned() {
        let what = once.into_iter().map(|it| it.0).collect();
        notices.push(Facts::EnteredOnce { contestant: contestant(), what }.at(origin));
    }
    notices
}

/// Where marks differ and only a `points` ruling settles them, the points give the verdict as a
/// mark's would. Otherwise the bonus would depend on which file was named last.
pub(super) fn settle_by_points(grader: &Grader, card: &mut Card) {
    for at in 0..card.workings.len() {
        let working = card.workings[at];
        let differ =
            |_: &_| marks(grader, card, &working).is_some_and(|it| it.differ(&grader.contest));
        let ruling = working.points_by.filter(|_| working.verdict_by.is_none()).filter(differ);
        let Some(&Action::Points(puzzle, points)) =
            ruling.map(|id| &grader.contest.rulings[id].action)
        else {
            continue;
        };
        let verdict = match points {
            _ if points <= Points::ZERO => Verdict::Wrong,
            _ if points < grader.keys.puzzles[puzzle].points => Verdict::Partial,
            _ => Verdict::Right,
        };
        card.workings[at] =
            Working { verdict, is_solved: verdict == Verdict::Right, is_minor: false, ..working };
    }
}

/// The file of a row, and the folded name of its marker, which may be empty.
fn typist<'a>(contest: &Contest, row: &'a Origin) -> (Option<&'a str>, String) {
    (row.file(), contest.markers.get(row).map(|name| fold(name)).unwrap_or_default())
}

/// Whether some rows come from two files, or under two markers' names.
fn are_two<'a>(contest: &Contest, rows: impl Iterator<Item = &'a Origin>) -> bool {
    let (files, names): (Vec<_>, Vec<_>) = rows.map(|row| typist(contest, row)).unzip();
    !files.iter().all_equal() || !names.iter().filter(|name| !name.is_empty()).all_equal()
}

fn marks(grader: &Grader, card: &Card, working: &Working) -> Option<Entries> {
    let counted = card.counted(working)?.mark()?;
    let in_time = card.received_for(working.puzzle).iter().filter(|it| it.fate != Fate::Late);
    let typed = in_time.map(|it| card.submission(it)).filter_map(|submission| {
        let Content::Mark(mark) = grader.contest.content(submission) else { return None };
        Some((grader.contest.origin(submission.row), mark.to_string()))
    });
    Some(Entries {
        what: Entered::Puzzle(grader.round.puzzles[working.puzzle].id.clone()),
        typed: typed.collect(),
        counted: counted.to_string(),
    })
}

fn finishes(grader: &Grader, card: &Card) -> Option<Entries> {
    let counted = card.clock.finish.filter(|_| card.finish_by != Some(Authority::Ruling))?;
    let text = |moment| match moment {
        Moment::At(seconds) => Time::At(seconds * 1000).text(&grader.round.settings.timing),
        moment => moment.elapsed().map(hms).unwrap_or_default(),
    };
    let names = grader.rulings.merges.names(card.contestant);
    let typed = names.filter_map(|name| grader.contest.typed_finishes.get(&name)).flatten();
    let typed = typed.map(|(origin, time)| (origin.clone(), text(card.clock.moment(Some(*time)))));
    Some(Entries { what: Entered::Finish, typed: typed.collect(), counted: text(counted) })
}
