//! `gridmark serve`.

use std::io::IsTerminal;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::{Exit, console};
use crate::base::diagnostic::Diagnostic;
use crate::base::path::Shown;
use crate::base::text::printable;
use crate::server::{self, App, Clock, Options, Paths, PublicUrl};

/// Sets up and runs a contest in the browser: puzzles, answers, marks, rulings and results
///
/// It prints the organiser's link. GRIDMARK_TOKEN sets that link's secret; without it, each run has
/// a new one. For HTTPS, put a reverse proxy in front, and give --public-url.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridmark serve
  gridmark serve round.toml
  gridmark serve season.toml --listen 0.0.0.0:8080
  gridmark serve --public-url https://contest.example.org --no-open")]
pub(super) struct Args {
    /// A manifest, a series file, or a folder that has series.toml or round.toml, or is new
    #[arg(default_value = ".")]
    path: PathBuf,
    /// The address and port. 0.0.0.0 lets other computers in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080", value_parser = address)]
    listen: SocketAddr,
    /// The database [default: PATH's name with .sqlite, or gridmark.sqlite in a folder]
    #[arg(long, value_name = "FILE")]
    data: Option<PathBuf>,
    /// Where people reach the server, if that is a name or a proxy
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Do not open the organiser's link in a browser
    #[arg(long)]
    no_open: bool,
}

impl Args {
    /// The desk on this computer alone.
    pub fn desk(path: PathBuf, listen: SocketAddr) -> Args {
        Args { path, listen, data: None, public_url: None, no_open: false }
    }
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let numeric = text.replace("localhost:", "127.0.0.1:");
    numeric.parse().map_err(|_| "give a numeric address and a port, such as 127.0.0.1:8080")
}

pub(super) fn run(args: Args) -> Exit {
    // The allocator would keep each old table's memory for a while, which adds a third to the peak.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
    let paths = Paths::find(&args.path, args.data.clone())?;
    if let Some(other) = paths.other_data().filter(|_| args.data.is_none()) {
        let cause =
            format!("this starts a new, empty contest, beside the one in {}", other.shown());
        let hint = format!("to go on with that one, stop, and add --data \"{}\"", other.shown());
        console::report(&[Diagnostic::warning(cause, hint)]);
    }
    let listener = server::listen(args.listen)?;
    let mut own = listener.local_addr().unwrap_or(args.listen);
    if own.ip().is_unspecified() {
        own.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let site = args.public_url.as_ref().map_or(format!("http://{own}"), ToString::to_string);
    let (secret, data) = (secret(), paths.data.clone());
    let link = format!("{site}/login?code={}", utf8_percent_encode(&secret, NON_ALPHANUMERIC));
    let (clock, patience) = (Clock::system(), Duration::from_secs(15));
    let (port, public_url, report) = (own.port(), args.public_url, console::report);
    let options = Options {
        paths,
        secret,
        port,
        public_url,
        own_address: server::own_address,
        clock,
        patience,
        report,
    };
    let app = console::with_progress("Proving the rounds", None, |_| App::open(options))?;
    let title = app.title();
    server::serve(app, listener, || {
        let stop = server::stop_signal();
        console::note(&format!(
            "Serving \"{title}\" at {site}, and keeping its data in {}",
            data.shown()
        ));
        _ = console::print(|out| writeln!(out, "Organiser's link: {}", printable(&link)));
        console::note("Keep that link to yourself. Leave this window open; press Ctrl+C to stop.");
        if !args.no_open && std::io::stdin().is_terminal() && std::io::stdout().is_terminal() {
            std::thread::spawn(move || open(&link));
        }
        stop
    })?;
    console::note(&format!("Stopped. All that was acknowledged is in {}", data.shown()));
    Ok(())
}

fn secret() -> String {
    let given = std::env::var("GRIDMARK_TOKEN").unwrap_or_default().trim().to_owned();
    if (1..16).contains(&given.len()) {
        let cause = "GRIDMARK_TOKEN is short enough to be guessed";
        console::report(&[Diagnostic::warning(cause, "use 16 or more random characters")]);
    }
    if given.is_empty() { server::new_secret() } else { given }
}

/// With no desktop, a text browser would take over the terminal.
fn open(link: &str) {
    let has_desktop = !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|it| std::env::var_os(it).is_some());
    if has_desktop && open::that_detached(link).is_err() {
        console::note("No browser opened, so copy the link into one.");
    }
}
