//! Letting in other devices, such as markers' phones, while the server runs.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, UdpSocket};
use std::sync::OnceLock;

use tokio::sync::SetOnce;

use super::Refusal;

#[derive(Default)]
pub(crate) struct Network {
    /// Where the server was told to listen.
    pub(super) first: OnceLock<SocketAddr>,
    /// One more, on this computer's network, until the server stops.
    pub(super) second: SetOnce<tokio::net::TcpListener>,
}

impl Network {
    /// Where other devices can reach the server, if they can. `own` finds this computer's address.
    pub fn address(&self, own: fn() -> Option<IpAddr>) -> Option<SocketAddr> {
        match self.first.get()? {
            first if first.ip().is_unspecified() => Some(SocketAddr::new(own()?, first.port())),
            first if first.ip().is_loopback() => self.second.get()?.local_addr().ok(),
            first => Some(*first),
        }
    }

    pub fn let_in(&self, own: fn() -> Option<IpAddr>) -> Result<(), Refusal> {
        if self.address(own).is_some() {
            return Ok(());
        }
        let address = own().zip(self.first.get()).map(|(ip, it)| SocketAddr::new(ip, it.port()));
        let address = address.ok_or_else(|| {
            Refusal::conflict(
                "this computer is on no network",
                "join the hall's Wi-Fi, and try again",
            )
        })?;
        let listen = || {
            let listener = TcpListener::bind(address)?;
            listener.set_nonblocking(true)?;
            tokio::net::TcpListener::from_std(listener)
        };
        let listener = listen().map_err(|error| {
            let hint = "allow gridmark in this computer's firewall, and close any other gridmark";
            Refusal::conflict(format!("other devices cannot be let in: {error}"), hint)
        })?;
        _ = self.second.set(listener);
        Ok(())
    }
}

/// The address from which this computer would reach others. Nothing is sent to find it.
pub(crate) fn own_address() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    // An address that is reserved for examples, so the system picks its usual route.
    socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip()).filter(|it| !it.is_loopback() && !it.is_unspecified())
}
