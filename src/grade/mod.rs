//! Verdicts, bonuses, rulings and ranks. No files and no clock.

mod settings;

pub(crate) use settings::{Column, DateOrder, Settings, Timing, Zone};
