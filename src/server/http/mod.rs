//! From a connection to a checked [`Call`], and from its result to a reply.

mod call;
mod connections;
mod guard;
mod network;
mod reply;

pub(super) use call::{Call, Caller, Fields};
pub(crate) use connections::{listen, serve, stop_signal};
pub(crate) use guard::PublicUrl;
pub(super) use guard::{Access, Handler, Route};
pub(super) use network::Network;
pub(crate) use network::own_address;
pub(super) use reply::{Refusal, Reply, encoded, json, redirect, typed};
