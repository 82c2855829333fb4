//! `gridmark manual`.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_mangen::Man;

use super::{Command, Exit, console};

/// Print the manual page, in the form that `man` reads
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridmark manual | man -l -
  gridmark manual > ~/.local/share/man/man1/gridmark.1")]
pub(super) struct Args {}

pub(super) fn run(_: Args) -> Exit {
    console::print(write_page)
}

/// One page for all commands, so that there is one file to install.
fn write_page(out: &mut dyn Write) -> io::Result<()> {
    let mut program = Command::command().disable_help_subcommand(true);
    program.build();
    let page = Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    write_examples(&program, out)?;
    for command in program.get_subcommands() {
        let (page, mut text) = (Man::new(command.clone()), Vec::new());
        page.render_synopsis_section(&mut text)?;
        page.render_description_section(&mut text)?;
        page.render_options_section(&mut text)?;
        writeln!(out, ".SH \"GRIDMARK {}\"", command.get_name().to_uppercase())?;
        out.write_all(String::from_utf8_lossy(&text).replace("\n.SH ", "\n.SS ").as_bytes())?;
        write_examples(command, out)?;
    }
    Ok(())
}

/// Keeps the lines as they are, which the generator's own section would not.
fn write_examples(command: &clap::Command, out: &mut dyn Write) -> io::Result<()> {
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    writeln!(out, ".PP\n.nf")?;
    for line in examples.lines() {
        writeln!(out, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))?;
    }
    writeln!(out, ".fi")
}
