//! A double click on the program, or a folder dropped on it, opens the desk.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::{Exit, console, serve};
use crate::base::diagnostic::Diagnostic;
use crate::base::path::Shown;

/// In the user's own folder, and not in Documents, which is often synced while a database is open.
const FOLDER: &str = "gridmark-contest";

/// `None` if the program was started in any other way. `args` begin with its own name.
pub(super) fn run(args: &[OsString]) -> Option<ExitCode> {
    let dropped = match args {
        [_] => None,
        [_, path] if Path::new(path).is_absolute() => Some(PathBuf::from(path)),
        _ => return None,
    };
    if !(is_alone_in_its_window() && io::stdin().is_terminal() && io::stdout().is_terminal()) {
        return None;
    }
    let code = super::finish(open_desk(dropped));
    if code != ExitCode::SUCCESS {
        // The window closes with the program, and would take the error with it.
        console::note("Press Enter to close this window.");
        _ = io::stdin().read_line(&mut String::new());
    }
    Some(code)
}

fn open_desk(dropped: Option<PathBuf>) -> Exit {
    let path = dropped.map_or_else(own_folder, Ok)?;
    // Nobody can choose a port here. The first that is free is most often the same as last time.
    let address = |port| SocketAddr::from((Ipv4Addr::LOCALHOST, port));
    let free = (8080..8180).map(address).find(|address| TcpListener::bind(address).is_ok());
    serve::run(serve::Args::desk(path, free.unwrap_or(address(0))))
}

fn own_folder() -> Result<PathBuf, Diagnostic> {
    let folder = std::env::home_dir().unwrap_or_default().join(FOLDER);
    std::fs::create_dir_all(&folder).map_err(|error| {
        let hint = "make a folder for the contest elsewhere, and drop it on the program";
        Diagnostic::error(format!("cannot make this folder: {error}"), hint).in_file(folder.shown())
    })?;
    Ok(folder)
}

/// Explorer gives a program a console of its own. In a terminal, it shares one with the shell.
#[cfg(windows)]
#[expect(unsafe_code)]
fn is_alone_in_its_window() -> bool {
    let mut process = 0;
    // SAFETY: the call writes at most one id, and `process` has room for one.
    unsafe { windows_sys::Win32::System::Console::GetConsoleProcessList(&mut process, 1) == 1 }
}

#[cfg(not(windows))]
fn is_alone_in_its_window() -> bool {
    false
}
