//! Standard output and standard error: results, notices and progress.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::{Exit, Stop};
use crate::base::diagnostic::Diagnostic;
use crate::base::text::printable;

/// More than anyone mends in one go; quoting each from a huge file would take minutes.
const MOST_DIAGNOSTICS: usize = 200;

/// Whether to colour what goes to `stream`.
pub(super) fn wants_colour(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Writes a result to standard output.
pub(super) fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Exit {
    // `always` passes bytes through, and translates colours for old Windows consoles.
    let mut out =
        BufWriter::with_capacity(1 << 16, anstream::AutoStream::always(io::stdout().lock()));
    write(&mut out).and_then(|()| out.flush()).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Stop::ClosedPipe,
        _ => Diagnostic::error(
            format!("cannot write the result: {error}"),
            "check that the disk has room",
        )
        .into(),
    })
}

/// Writes one line to standard error.
pub(super) fn note(line: &str) {
    // With standard error gone, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

/// Writes errors and warnings to standard error.
pub(super) fn report(diagnostics: &[Diagnostic]) {
    let colour = wants_colour(&io::stderr());
    for diagnostic in diagnostics.iter().take(MOST_DIAGNOSTICS) {
        let _ =
            writeln!(anstream::AutoStream::always(io::stderr()), "{}\n", diagnostic.render(colour));
    }
    if diagnostics.len() > MOST_DIAGNOSTICS {
        note(&format!("and {} more: mend these first", diagnostics.len() - MOST_DIAGNOSTICS));
    }
}

/// Runs `work`, which counts its steps on the bar. The bar shows on a terminal after a second,
/// and is a spinner when `steps` is unknown.
pub(super) fn with_progress<T>(
    label: &str,
    steps: Option<u64>,
    work: impl FnOnce(&ProgressBar) -> T,
) -> T {
    let bar = ProgressBar::with_draw_target(steps, ProgressDrawTarget::hidden())
        .with_message(label.to_owned());
    if !io::stderr().is_terminal() {
        return work(&bar);
    }
    let template = if steps.is_some() {
        "{msg} [{bar:30}] {percent}% {elapsed}"
    } else {
        "{msg} {spinner} {elapsed}"
    };
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style.progress_chars("=> "));
    }
    let (done, waiting) = mpsc::channel::<()>();
    let result = std::thread::scope(|scope| {
        let shown = bar.clone();
        scope.spawn(move || {
            if waiting.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
                shown.set_draw_target(ProgressDrawTarget::stderr());
                shown.enable_steady_tick(Duration::from_millis(100));
            }
        });
        let result = work(&bar);
        drop(done);
        result
    });
    bar.finish_and_clear();
    result
}
