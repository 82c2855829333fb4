//! `gridmark check`.

use super::Outcome;

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_args: Args) -> Outcome {
    Err(crate::diagnostic::Diagnostic::error("not built yet").into())
}
