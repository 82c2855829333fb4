//! The contest server: `gridmark serve` and `gridmark export`.
//!
//! Files hold the contest's [`setup`], which the desk changes by [`editing`] them, and the [`store`]
//! holds all that arrives. [`grading`] makes a table of both.
//! [`routes`] lists each of the [`calls`] and [`pages`] with who may use it, and [`http`]
//! checks a request before any of them sees it.

mod accounts;
mod app;
mod calls;
mod clock;
mod editing;
mod export;
mod grading;
mod http;
mod pages;
mod papers;
mod playing;
mod results;
mod routes;
mod rulings;
mod setup;
mod standings;
mod status;
mod store;
#[cfg(test)]
mod tests;
mod wording;

pub(crate) use accounts::new_secret;
pub(crate) use app::{App, Options};
pub(crate) use clock::Clock;
pub(crate) use export::export;
pub(crate) use http::{PublicUrl, listen, own_address, serve, stop_signal};
pub(crate) use setup::Paths;
