//! The options that several commands share for reading and proving a round.

use std::path::Path;
use std::time::Duration;

use super::console;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::text::{fold, list, nearest};
use crate::keys::{DEFAULT_TIMEOUT, Plan, Proofs};
use crate::round::Round;

/// `--encoding`.
#[derive(clap::Args)]
pub(super) struct EncodingArg {
    /// The code page of files that are not Unicode, such as windows-1250 [default: a guess]
    #[arg(id = "encoding", long, value_name = "LABEL", value_parser = encoding)]
    pub stated: Option<&'static encoding_rs::Encoding>,
}

fn encoding(label: &str) -> Result<&'static encoding_rs::Encoding, &'static str> {
    encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("give a label such as windows-1250, windows-1251, shift_jis or utf-16le")
}

/// `--timeout` and `--encoding`.
#[derive(clap::Args)]
pub(super) struct RoundArgs {
    /// Stop searching a puzzle or a linked group after this long, and call it undecided
    /// [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,

    #[command(flatten)]
    pub encoding: EncodingArg,
}

impl RoundArgs {
    pub fn load(&self, manifest: &Path) -> Result<Round> {
        Round::read(&crate::base::fields::load(manifest, self.encoding.stated)?)
    }

    /// Proves the puzzles in `only`, or all if it is empty, with a progress bar.
    pub fn search(&self, round: &Round, only: &[usize], skip: &[usize]) -> Proofs {
        let steps = if only.is_empty() { round.puzzles.len() } else { only.len() };
        let timeout = self.timeout.unwrap_or(DEFAULT_TIMEOUT);
        console::with_progress("Solving", Some(steps.saturating_sub(skip.len()) as u64), |bar| {
            let progress = &|finished| bar.inc(finished as u64);
            Proofs::search(round, &Plan { only, skip, timeout, progress, ..Plan::default() })
        })
    }

    /// Proves the examples in `only`, or all if it is empty.
    pub fn search_examples(&self, round: &Round, only: &[usize]) -> Proofs {
        let examples = round.examples.as_ref();
        examples.map(|it| self.search(it, only, &[]).guard(round)).unwrap_or_default()
    }
}

/// `--puzzle` and `--timeout`.
#[derive(clap::Args)]
pub(super) struct ProofArgs {
    /// Only this puzzle, which is still solved with its linked group. Repeat it for several
    #[arg(long = "puzzle", value_name = "ID")]
    puzzles: Vec<String>,

    #[command(flatten)]
    pub options: RoundArgs,
}

impl ProofArgs {
    pub fn search(&self, round: &Round) -> Result<Proofs> {
        let only = self.puzzles.iter().map(|id| find_puzzle(round, id));
        Ok(self.options.search(round, &only.collect::<Result<Vec<_>>>()?, &[]))
    }

    /// The proofs of the puzzles, and those of the examples.
    pub fn search_with_examples(&self, round: &Round) -> Result<[Proofs; 2]> {
        let (mut puzzles, mut examples) = (Vec::new(), Vec::new());
        for id in &self.puzzles {
            match find_example(round, id) {
                Some(index) => examples.push(index),
                None => puzzles.push(find_puzzle(round, id)?),
            }
        }
        let is_wanted = |only: &[usize]| self.puzzles.is_empty() || !only.is_empty();
        let own = is_wanted(&puzzles).then(|| self.options.search(round, &puzzles, &[]));
        let examples = is_wanted(&examples).then(|| self.options.search_examples(round, &examples));
        Ok([own, examples].map(Option::unwrap_or_default))
    }
}

/// The index among the round's examples of the one that `--puzzle` names, if it names one.
pub(super) fn find_example(round: &Round, id: &str) -> Option<usize> {
    find_puzzle(round.examples.as_ref()?, id).ok()
}

/// The index of the puzzle that `--puzzle` names.
pub(super) fn find_puzzle(round: &Round, id: &str) -> Result<usize> {
    let ids = || round.puzzles.iter().map(|puzzle| puzzle.id.as_str());
    ids().position(|known| fold(known) == fold(id)).ok_or_else(|| {
        let hint = match nearest(id, ids()).filter(|_| id.chars().count() > 2) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("its puzzles are {}", list(ids())),
        };
        let fault = Diagnostic::error(format!("this round has no puzzle `{id}`"), hint);
        fault.in_file(&round.source.name).into()
    })
}

/// Reads a `--timeout`.
pub(super) fn seconds(text: &str) -> Result<std::time::Duration, &'static str> {
    let seconds = text.trim().parse().ok().filter(|seconds: &f64| *seconds >= 0.0);
    let seconds = seconds.ok_or("give a number of seconds, such as 300 or 0.5")?;
    Ok(std::time::Duration::try_from_secs_f64(seconds).unwrap_or(std::time::Duration::MAX))
}
