//! People who sent the same rare wrong answers to several puzzles.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;
use itertools::Itertools;

use super::Hint;
use crate::grade::{Answer, Diagnosis, Leaderboard, Standing, Verdict};
use crate::review::worklist::{Concerned, Item};

/// An answer is rare with this many senders, unless they are over half of the field.
const FEW: usize = 4;
/// In a large field, so is one from 1 in [`LARGE_FIELD`], up to this many. It bounds the pairs.
const MOST_SENDERS: usize = 8;
const LARGE_FIELD: usize = 20;
/// Shorter answers match by chance.
const SHORTEST: usize = 6;
/// So do those of someone who tries more often than this on one puzzle.
const MOST_TRIES: usize = 10;
/// And so do typos, on a puzzle that drew more different ones than this.
const MOST_TYPOS: usize = 10;

/// A wrong answer that some of an item's people have in common.
pub(crate) struct Shared<'a> {
    pub answer: &'a Answer,
    /// Those among the item's people, in table order.
    pub senders: Vec<Standing<'a>>,
}

/// A rare wrong answer with no ordinary explanation.
struct Rare<'a> {
    answer: &'a Answer,
    /// Its senders' lines, in order.
    lines: Vec<usize>,
    is_common_typo: bool,
}

/// One item for each group of linked pairs, so that a ring of four is not six items.
pub(super) fn items(board: &Leaderboard) -> Vec<Item<'_>> {
    let rare = rare_answers(board);
    let mut pairs = HashMap::<_, Vec<_>>::default();
    for (index, it) in rare.iter().enumerate() {
        for pair in it.lines.iter().copied().array_combinations::<2>() {
            pairs.entry(pair).or_default().push(index);
        }
    }
    let mut links = BTreeMap::<_, Vec<_>>::new();
    for (&[a, b], shared) in &pairs {
        let needed = if shared.iter().all(|&at| rare[at].is_common_typo) { 3 } else { 2 };
        if shared.iter().map(|&at| rare[at].answer.puzzle).unique().count() >= needed {
            links.entry(a).or_default().push((b, shared));
            links.entry(b).or_default().push((a, shared));
        }
    }
    let mut items = Vec::new();
    while let Some((first, mut open)) = links.pop_first() {
        let (mut lines, mut answers) = (BTreeSet::from([first]), BTreeSet::new());
        while let Some((line, shared)) = open.pop() {
            lines.insert(line);
            answers.extend(shared.iter().map(|&at| (rare[at].answer.puzzle, at)));
            open.extend(links.remove(&line).into_iter().flatten());
        }
        let shared = answers.into_iter().map(|(_, at)| {
            let senders = rare[at].lines.iter().filter(|line| lines.contains(line));
            let senders = senders.map(|&line| board.standing(line)).collect();
            Shared { answer: rare[at].answer, senders }
        });
        let shared = shared.collect_vec();
        let sent = shared
            .iter()
            .zip(0..)
            .flat_map(|(it, at)| it.senders.iter().map(move |who| (who.line, at)));
        let mut sent = sent.into_group_map();
        let sent = lines.iter().map(|line| sent.remove(line).unwrap_or_default()).collect();
        let people = lines.iter().map(|&line| Concerned::new(board.standing(line), None, None));
        items.push(Hint::SharedWrong { shared, sent }.about(people.collect()));
    }
    items
}

/// Each as the best placed of its senders wrote it, in an order that never varies.
fn rare_answers(board: &Leaderboard) -> Vec<Rare<'_>> {
    let field = board.field_size();
    let most = (field / LARGE_FIELD).clamp(FEW, MOST_SENDERS).min(field / 2).max(2);
    let sent = board.standings().flat_map(|it| &it.score.not_right).map(|it| &**it);
    let wrong = sent.filter(|it| it.verdict == Verdict::Wrong).unique().collect_vec();
    let is_typo = |answer: &Answer| matches!(board.diagnose(answer), Some(Diagnosis::Typo(..)));
    let by_puzzle = wrong.iter().copied().into_group_map_by(|it| it.puzzle);
    let (mut has_many_typos, mut is_solved) = (HashMap::default(), HashMap::default());
    let mut rare = Vec::new();
    for answer in wrong {
        let (puzzle, senders) = (answer.puzzle, board.senders(answer));
        if !(2..=most).contains(&senders.len()) || !is_telling(board, answer) {
            continue;
        }
        // Where several agree and nobody has the key, the key is the likelier fault.
        if board.popularity(answer).is_some()
            && !*is_solved.entry(puzzle).or_insert_with(|| has_solver(board, puzzle))
        {
            continue;
        }
        let senders = senders.iter().filter_map(|&who| board.standing_of(who));
        let lines = senders.filter(|&it| stands_by(it, answer)).map(|it| it.line).sorted();
        let is_common_typo = is_typo(answer)
            && *has_many_typos.entry(puzzle).or_insert_with(|| {
                by_puzzle[&puzzle].iter().filter(|it| is_typo(it)).nth(MOST_TYPOS).is_some()
            });
        rare.push(Rare { answer, lines: lines.collect(), is_common_typo });
    }
    rare
}

fn has_solver(board: &Leaderboard, puzzle: usize) -> bool {
    let mut results = board.standings().flat_map(|standing| &standing.score.results);
    results.any(|it| it.puzzle() == puzzle && it.verdict == Verdict::Right)
}

/// Whether an answer was one of a few real tries by this sender, and no ruling has made it right.
fn stands_by(standing: Standing, answer: &Answer) -> bool {
    let score = standing.score;
    let Ok(at) = score.results.binary_search_by_key(&answer.puzzle, |it| it.puzzle()) else {
        return false;
    };
    let result = &score.results[at];
    let is_ruled_right =
        result.verdict == Verdict::Right && result.other_answer.as_deref() == Some(answer);
    // One text for several puzzles is filler, whatever it looks like.
    let is_reused = || {
        let symbols = answer.parts.joined();
        score.not_right.iter().any(|it| it.puzzle != answer.puzzle && it.parts.joined() == symbols)
    };
    !score.is_disqualified
        && usize::from(result.attempts) <= MOST_TRIES
        && !is_ruled_right
        && !is_reused()
}

/// Whether two people are unlikely to reach a wrong answer each on their own.
fn is_telling(board: &Leaderboard, answer: &Answer) -> bool {
    let Answer { puzzle, ref parts, .. } = *answer;
    let is_slip = |answer: &Answer| {
        !matches!(board.diagnose(answer), None | Some(Diagnosis::Typo(..) | Diagnosis::Popular(_)))
    };
    let key = board.key_parts(puzzle).pieces().collect_vec();
    // Each part is also looked at alone, since two may have different slips.
    let is_telling_part = |(part, piece): (usize, &str)| {
        let mut alone = key.clone();
        alone[part] = piece;
        let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let is_remark = is_digits(key[part]) && !is_digits(piece);
        let breaks_off = key[part].starts_with(piece);
        !(breaks_off
            || is_remark
            || is_filler(piece)
            || is_slip(&board.judge(puzzle, &alone.join(" "))))
    };
    !board.is_void(puzzle)
        && !board.round().puzzles[puzzle].is_chains()
        && parts.is_complete()
        && !parts.has_damage()
        && parts.joined().chars().count() >= SHORTEST
        && !is_filler(&parts.joined())
        && !is_slip(answer)
        && parts.pieces().take(key.len()).enumerate().any(is_telling_part)
}

/// Whether a text has two symbols at most, or mostly repeats or counts, as `123123123` does.
fn is_filler(text: &str) -> bool {
    let steps = text.chars().map(u32::from).tuple_windows().map(|(a, b)| a.abs_diff(b));
    let small = steps.clone().filter(|&step| step <= 1).count();
    text.chars().unique().nth(2).is_none() || 4 * small >= 3 * steps.count()
}
