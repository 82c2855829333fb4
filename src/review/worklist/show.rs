//! The worklist for a terminal, as a table and as JSON.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use super::stakes::{Person, Stakes};
use super::{Item, Review, TOP};
use crate::base::points::Points;
use crate::base::text::{clipped, counted, printable};
use crate::grade::RulingRow;
use crate::intake::Notice;
use crate::output::json::{Document, List};
use crate::output::{Cell, Column, Screen, Table};
use crate::review::marks::Comparison;
use crate::review::words::{self, capitalised};

/// How many people or rows an item names, unless all are asked for.
const MOST_NAMED: usize = 5;
/// A list with no more minor items than this is shown whole.
const MOST_MINOR: usize = 10;

impl Review<'_> {
    /// Writes the items for reading. Unless `all` is set, many minor ones are only counted.
    pub fn write_text(&self, out: &mut dyn Write, screen: Screen, all: bool) -> io::Result<()> {
        screen.paragraph(out, &self.board.title(), Style::new().bold())?;
        for banner in self.board.banners() {
            screen.paragraph(out, &banner, AnsiColor::Yellow.on_default().bold())?;
        }
        let minor = self.items.iter().filter(|item| item.is_minor()).count();
        let left_out = if all || minor <= MOST_MINOR { 0 } else { minor };
        let (shown, rest) = self.items.split_at(self.items.len() - left_out);
        let heading = match shown.len() {
            0 if rest.is_empty() => "Nothing to look at.".into(),
            0 => format!("Nothing can change the top {TOP}."),
            count => format!(
                "{} to look at, those that can change the top places first.",
                counted(count, "item")
            ),
        };
        screen.paragraph(out, &heading, Style::new())?;
        for (index, item) in shown.iter().enumerate() {
            writeln!(out)?;
            self.write_item(
                out,
                screen,
                (index + 1, item),
                if all { usize::MAX } else { MOST_NAMED },
            )?;
        }
        if !rest.is_empty() {
            writeln!(out)?;
            screen.paragraph(out, &summary(rest), Style::new())?;
        }
        Ok(())
    }

    fn write_item(
        &self,
        out: &mut dyn Write,
        screen: Screen,
        (number, item): (usize, &Item),
        most: usize,
    ) -> io::Result<()> {
        let puzzle = self.puzzle_id(item).map(|id| format!("Puzzle {id}, ")).unwrap_or_default();
        let heading = format!("{}: {}", capitalised(&(puzzle + item.kind)), item.message);
        let number = format!("{:<3} ", format!("{number}."));
        let narrow = Screen { width: screen.width.saturating_sub(number.len()).max(20), ..screen };
        let mut text = Vec::new();
        narrow.paragraph(&mut text, &heading, Style::new().bold())?;
        let answer = item.answer.iter().map(|answer| format!("sent {}", clipped(answer)));
        for line in item.comparison.as_ref().map_or_else(|| answer.collect(), Comparison::lines) {
            writeln!(text, "{}", printable(&line))?;
        }
        let plain = |text: &mut Vec<u8>, words: &str| narrow.paragraph(text, words, Style::new());
        self.stakes_words(item).iter().try_for_each(|words| plain(&mut text, words))?;
        let count = item.people.len() + item.notices.len();
        let most = if count - 1 <= most { count } else { most };
        let more = (count > most).then(|| format!("and {} more; --all names them", count - most));
        for detail in self.details(item).take(most).chain(more) {
            let mut lines = Vec::new();
            let narrower = Screen { width: narrow.width - 2, ..narrow };
            narrower.paragraph(&mut lines, &detail, Style::new())?;
            hang(&mut text, "- ", &lines)?;
        }
        let proposal = proposal_words(item).map(|words| format!("Proposed: {words}."));
        let closing = proposal.as_deref().into_iter().chain([item.advice]);
        closing.filter(|words| !words.is_empty()).try_for_each(|words| plain(&mut text, words))?;
        hang(out, &number, &text)
    }

    /// A line for each of an item's people or rows.
    fn details(&self, item: &Item) -> impl Iterator<Item = String> {
        let people = item.people.iter().map(|person| self.person_words(person));
        people.chain(item.notices.iter().map(ToString::to_string))
    }

    fn puzzle_id(&self, item: &Item) -> Option<&str> {
        Some(&self.board.grader.round.puzzles[item.puzzle?].id)
    }

    fn stakes_words(&self, item: &Item) -> Option<String> {
        let Stakes { points, places, best_rank } = item.stakes?;
        let Some(best) = best_rank else {
            return Some(format!("{}: no points and no places are at stake.", item.supposing));
        };
        let stakes = format!("{} and {}", words::points(points), counted(places as usize, "place"));
        Some(match item.people.len() {
            1 => format!("{}: {stakes} at stake.", item.supposing),
            count => format!(
                "{}: up to {stakes} at stake for {count} contestants, as high as rank {best}.",
                item.supposing
            ),
        })
    }

    fn person_words(&self, person: &Person) -> String {
        let standing = self.board.standing(person.line);
        let place = person.form.map(|form| words::place(&self.board.grader, form));
        let details: Vec<_> = place.into_iter().chain(person.note.clone()).collect();
        let details =
            if details.is_empty() { String::new() } else { format!(" ({})", details.join(", ")) };
        let (total, rank) = (standing.total(), standing.rank().unwrap_or_default());
        let change = match person.merit.as_ref().zip(person.rank) {
            Some((merit, new)) => {
                format!("{}, rank {}", words::change(total, merit.total), words::change(rank, new))
            }
            None => format!("{total}, rank {rank} → merged"),
        };
        format!("{}: {change}{details}", standing.contestant())
    }

    /// A row for each item.
    pub fn table(&self) -> Table<'_> {
        let columns = vec![
            Column::number("item").label("#"),
            Column::text("kind"),
            Column::text("puzzle"),
            Column::text("message"),
            Column::text("answer").for_data(false),
            Column::text("answer").for_reading(false),
            Column::text("key").for_reading(false),
            Column::number("points").label("points at stake"),
            Column::number("places").label("places at stake"),
            Column::number("best_rank").label("as high as rank"),
            Column::text("details"),
            Column::text("proposed"),
        ];
        let mut table = Table::new(self.board.title(), columns, self.items.len(), |index, row| {
            let item = &self.items[index];
            let details: Vec<_> = self.details(item).collect();
            row.extend([Cell::integer(index + 1), item.kind.into(), self.puzzle_id(item).into()]);
            row.push(item.message.as_str().into());
            let answer = || item.answer.as_deref().map(Cell::key).into();
            row.push(item.comparison.as_ref().map_or_else(answer, |it| Cell::lines(it.lines())));
            let key =
                item.puzzle.map(|puzzle| self.board.grader.answers.matchers[puzzle].key.text());
            row.extend([answer(), key.map(Cell::key).into()]);
            row.push(item.stakes.map(|stakes| stakes.points).into());
            row.push(item.stakes.map(|stakes| Cell::integer(stakes.places)).into());
            row.push(item.stakes.and_then(|stakes| stakes.best_rank).map(Cell::integer).into());
            row.extend([details.join("; ").into(), proposal_words(item).into()]);
        });
        table.banners = self.board.banners();
        table
    }

    pub fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Worklist<'a, I> {
            title: &'a str,
            provisional: bool,
            items: I,
        }
        let worklist = Worklist {
            title: &self.board.grader.round.title,
            provisional: self.board.is_provisional(),
            items: List(|| self.items.iter().map(|item| self.item_json(item))),
        };
        Document::new("review", worklist)
    }

    fn item_json<'s>(&'s self, item: &'s Item) -> ItemJson<'s> {
        let person = |person: &'s Person| {
            let standing = self.board.standing(person.line);
            let place = person.form.map(|form| self.board.grader.submissions.place(form));
            PersonJson {
                contestant: standing.contestant(),
                file: place.map(|(file, _)| &**file),
                line: place.map(|(_, line)| line),
                note: person.note.as_deref(),
                total: standing.total(),
                rank: standing.rank(),
                new_total: person.merit.as_ref().map(|merit| merit.total),
                new_rank: person.rank,
            }
        };
        ItemJson {
            kind: item.kind,
            puzzle: self.puzzle_id(item),
            message: &item.message,
            answer: item.answer.as_deref(),
            comparison: item.comparison.as_ref(),
            provisional: item.blocks,
            minor: item.is_minor(),
            at_stake: item.stakes,
            contestants: item.people.iter().map(person).collect(),
            notices: &item.notices,
            proposed: &item.proposals,
        }
    }
}

#[derive(Serialize)]
struct ItemJson<'a> {
    kind: &'static str,
    puzzle: Option<&'a str>,
    message: &'a str,
    answer: Option<&'a str>,
    comparison: Option<&'a Comparison>,
    provisional: bool,
    minor: bool,
    at_stake: Option<Stakes>,
    contestants: Vec<PersonJson<'a>>,
    notices: &'a [&'a Notice],
    proposed: &'a [RulingRow],
}

#[derive(Serialize)]
struct PersonJson<'a> {
    contestant: &'a str,
    file: Option<&'a str>,
    line: Option<u64>,
    note: Option<&'a str>,
    total: Points,
    rank: Option<u32>,
    new_total: Option<Points>,
    new_rank: Option<u32>,
}

/// Writes `mark` before the first of `lines`, and as many spaces before the others.
fn hang(out: &mut dyn Write, mark: &str, lines: &[u8]) -> io::Result<()> {
    String::from_utf8_lossy(lines).lines().enumerate().try_for_each(|(index, line)| {
        writeln!(out, "{:1$}{line}", if index == 0 { mark } else { "" }, mark.len())
    })
}

fn proposal_words(item: &Item) -> Option<String> {
    match &item.proposals[..] {
        [] => None,
        [only] => Some(words::ruling(only)),
        all => Some(format!("{} `{}` rulings, one for each contestant", all.len(), all[0].action)),
    }
}

/// The minor items in one paragraph.
fn summary(items: &[Item]) -> String {
    let mut kinds = std::collections::BTreeMap::<_, usize>::new();
    items.iter().for_each(|item| *kinds.entry(item.kind).or_default() += item.people.len());
    let mut kinds: Vec<_> = kinds.into_iter().collect();
    kinds.sort_by_key(|&(_, people)| std::cmp::Reverse(people));
    let kinds: Vec<_> = kinds.iter().map(|(kind, people)| format!("{people} {kind}")).collect();
    format!(
        "Not shown: {} that cannot change the top {TOP} and that few people share ({}). \
         --all lists them, and --draft proposes rulings for them too.",
        counted(items.len(), "item"),
        kinds.join(", "),
    )
}
