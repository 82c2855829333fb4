//! `gridmark completions`.

use clap::CommandFactory;

use super::{Command, Exit, console};

/// Print the script that lets a shell complete commands and options
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridmark completions bash > ~/.local/share/bash-completion/completions/gridmark
  gridmark completions powershell | Out-String | Invoke-Expression")]
pub(super) struct Args {
    /// The shell that you use
    shell: clap_complete::Shell,
}

pub(super) fn run(args: Args) -> Exit {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Command::command(), "gridmark", &mut script);
    console::print(|out| out.write_all(&script))
}
