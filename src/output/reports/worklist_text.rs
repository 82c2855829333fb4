//! The judge's worklist for a terminal.

use std::cmp::Reverse;
use std::io::{self, Write};

use anstyle::Style;
use itertools::Itertools;

use super::comparison::AnswerAndKey;
use super::leaderboard::{banners, title};
use super::worklist::{Worded, proposal_words};
use crate::base::text::{clipped, counted, printable};
use crate::grade::Leaderboard;
use crate::output::Screen;
use crate::output::words::{capitalised, in_points};
use crate::review::worklist::{Item, Stakes, TOP};

/// How many people or rows an item names, unless all are asked for.
const MOST_NAMED: usize = 5;
/// A list with no more minor items than this is shown whole.
const MOST_MINOR: usize = 10;

/// Unless `all` is set, many minor items are only counted.
pub(crate) fn write(
    out: &mut dyn Write,
    screen: Screen,
    board: &Leaderboard,
    items: &[Item],
    all: bool,
) -> io::Result<()> {
    screen.heading(out, &title(board), &banners(board))?;
    let minor = items.iter().filter(|item| item.is_minor()).count();
    let left_out = if all || minor <= MOST_MINOR { 0 } else { minor };
    let (shown, rest) = items.split_at(items.len() - left_out);
    let heading = match shown.len() {
        0 if rest.is_empty() => "Nothing to look at.".into(),
        0 => format!("Nothing can change the top {TOP}."),
        count => format!(
            "{} to look at, those that can change the top places first.",
            counted(count, "item")
        ),
    };
    screen.paragraph(out, &heading, Style::new())?;
    for (item, number) in shown.iter().zip(1..) {
        let number = format!("{:<3} ", format!("{number}."));
        let narrow = Screen { width: screen.width.saturating_sub(number.len()).max(20), ..screen };
        writeln!(out)?;
        hang(out, &number, |out| write_item(out, narrow, board, item, all))?;
    }
    if !rest.is_empty() {
        writeln!(out)?;
        screen.paragraph(out, &summary(board, rest), Style::new())?;
    }
    Ok(())
}

fn write_item(
    out: &mut dyn Write,
    screen: Screen,
    board: &Leaderboard,
    item: &Item,
    all: bool,
) -> io::Result<()> {
    let worded = Worded::new(board, item);
    let puzzle = worded.puzzle.map(|id| format!("Puzzle {id}, ")).unwrap_or_default();
    let heading = format!("{}: {}", capitalised(&(puzzle + worded.kind)), worded.message);
    screen.paragraph(out, &heading, Style::new().bold())?;
    let answer = worded.answer.iter().map(|answer| format!("sent {}", clipped(answer.text())));
    for line in worded.comparison.as_ref().map_or_else(|| answer.collect(), AnswerAndKey::lines) {
        writeln!(out, "{}", printable(&line))?;
    }
    if let Some(stakes) = item.stakes {
        let stakes =
            format!("{}: {}.", worded.supposing, stakes_words(stakes, item.everyone().count()));
        screen.paragraph(out, &stakes, Style::new())?;
    }
    let count = item.everyone().count() + worded.notices.len();
    // Naming one more takes no more room than saying that there is one more.
    let most = if all || count <= MOST_NAMED + 1 { count } else { MOST_NAMED };
    let more = (count > most).then(|| format!("and {} more; --all names them", count - most));
    for detail in worded.details(item).take(most).chain(more) {
        let narrower = Screen { width: screen.width - 2, ..screen };
        hang(out, "- ", |out| narrower.paragraph(out, &detail, Style::new()))?;
    }
    let proposal = proposal_words(board, item).map(|words| format!("Proposed: {words}."));
    let closing = proposal.as_deref().into_iter().chain([worded.advice]);
    closing
        .filter(|words| !words.is_empty())
        .try_for_each(|it| screen.paragraph(out, it, Style::new()))
}

fn stakes_words(Stakes { points, places, best_rank }: Stakes, people: usize) -> String {
    let stakes =
        format!("{} and {} at stake", in_points(points), counted(places as usize, "place"));
    match best_rank {
        None => "no points and no places are at stake".into(),
        Some(_) if people == 1 => stakes,
        Some(best) => format!("up to {stakes} for {people} contestants, as high as rank {best}"),
    }
}

/// Puts `mark` before the first line that `write` writes, and as many spaces before the others.
fn hang(
    out: &mut dyn Write,
    mark: &str,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut lines = Vec::new();
    write(&mut lines)?;
    String::from_utf8_lossy(&lines).lines().enumerate().try_for_each(|(index, line)| {
        writeln!(out, "{:1$}{line}", if index == 0 { mark } else { "" }, mark.len())
    })
}

/// The minor items in one paragraph.
fn summary(board: &Leaderboard, items: &[Item]) -> String {
    let kinds = items.iter().map(|item| (Worded::new(board, item).kind, item.people.len()));
    let kinds = kinds
        .into_grouping_map()
        .sum()
        .into_iter()
        .sorted_by_key(|&(kind, people)| (Reverse(people), kind));
    format!(
        "Not shown: {} that cannot change the top {TOP} and that few people share ({}). \
         --all lists them, and --draft proposes rulings for them too.",
        counted(items.len(), "item"),
        kinds.map(|(kind, people)| format!("{people} {kind}")).join(", "),
    )
}
