//! Paths as people read them.

use std::path::{MAIN_SEPARATOR, Path};

pub(crate) trait Shown {
    /// With `/` between its parts on every system, so that one message never mixes two separators
    /// and a result is the same everywhere. Windows takes `/` too.
    fn shown(&self) -> String;
}

impl<P: AsRef<Path> + ?Sized> Shown for P {
    fn shown(&self) -> String {
        self.as_ref().to_string_lossy().replace(MAIN_SEPARATOR, "/")
    }
}
