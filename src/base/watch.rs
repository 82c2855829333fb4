//! Waits for files to change.
//!
//! It looks again and again, and asks the system for no events: there are few files, editors
//! replace them in many ways, and network drives send no events at all. The `notify` crate can
//! poll too, but it refuses a file that does not exist yet, as the rulings often do not, and to
//! compare contents it would hash every large file four times a second.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

const PAUSE: Duration = Duration::from_millis(250);
/// Up to this size a file's bytes are compared too, since some drives keep times to two seconds.
const SMALL_FILE: u64 = 1 << 18;

/// Some files, as they were at one moment.
#[derive(Default, PartialEq)]
pub(crate) struct Watch(BTreeMap<PathBuf, Option<Stamp>>);

#[derive(PartialEq)]
struct Stamp {
    size: u64,
    modified: Option<SystemTime>,
    bytes: Option<Vec<u8>>,
}

impl Watch {
    /// Notes how these files are now. Call it before reading them, so that no change is missed.
    pub fn add(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        for path in paths {
            self.0.entry(path).or_insert_with_key(|path| stamp(path));
        }
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        self.0.keys().cloned().collect()
    }

    /// Whether all are still as they were.
    pub fn is_current(&self) -> bool {
        self.0.iter().all(|(path, noted)| stamp(path) == *noted)
    }

    /// Returns once a file has changed and all have then stood still, as after a whole save, or
    /// once it is no longer wanted.
    pub fn wait_while(mut self, is_wanted: impl Fn() -> bool) {
        let mut has_changed = false;
        while is_wanted() {
            std::thread::sleep(PAUSE);
            let mut now = Watch::default();
            now.add(self.paths());
            if has_changed && now == self {
                return;
            }
            has_changed = now != self;
            self = now;
        }
    }
}

fn stamp(path: &Path) -> Option<Stamp> {
    let file = fs::metadata(path).ok()?;
    let is_small = file.is_file() && file.len() <= SMALL_FILE;
    let bytes = is_small.then(|| fs::read(path).ok()).flatten();
    Some(Stamp { size: file.len(), modified: file.modified().ok(), bytes })
}
