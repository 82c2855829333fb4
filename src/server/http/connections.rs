//! Listening, ending connections that stall, and stopping cleanly.

use std::io::ErrorKind;
use std::net::{SocketAddr, TcpListener};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::guard::router;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::server::App;

/// After so many times the patience a connection takes no new request, and after as many again it
/// is cut. That also ends one whose reply is never read.
const LIFETIME: u32 = 10;
/// How long requests that have begun get to finish when the server stops.
const LAST_CALL: Duration = Duration::from_secs(5);

pub(crate) fn listen(address: SocketAddr) -> Result<TcpListener> {
    TcpListener::bind(address).map_err(|error| {
        let other = SocketAddr::new(address.ip(), address.port() ^ 1);
        let (cause, hint) = match error.kind() {
            ErrorKind::AddrInUse => (
                format!("port {} is in use, perhaps by another gridmark server", address.port()),
                format!("stop that program, or choose another port, as in --listen {other}"),
            ),
            _ => (
                format!("cannot listen on {address}: {error}"),
                "use an address of this computer's and a port from 1024 up".into(),
            ),
        };
        Diagnostic::error(cause, hint).into()
    })
}

/// Answers requests until `stop` ends. It is made inside the runtime, before the first request.
pub(crate) fn serve<F: Future>(
    app: Arc<App>,
    listener: TcpListener,
    stop: impl FnOnce() -> F,
) -> Result<()> {
    // The usual limit of 1,024 files is fewer connections than a large round has.
    _ = rlimit::increase_nofile_limit(1 << 16);
    let failed = |error| {
        Diagnostic::error(format!("cannot serve: {error}"), "close other programs, and try again")
    };
    let runtime = tokio::runtime::Runtime::new().map_err(failed)?;
    let served = runtime.block_on(async {
        _ = app.network.first.set(listener.local_addr()?);
        listener.set_nonblocking(true)?;
        accept(&app, tokio::net::TcpListener::from_std(listener)?, stop()).await;
        Ok(())
    });
    app.store.close();
    runtime.shutdown_timeout(Duration::from_secs(1));
    Ok(served.map_err(failed)?)
}

async fn accept(app: &Arc<App>, listener: tokio::net::TcpListener, stop: impl Future) {
    let (router, patience) = (TowerToHyperService::new(router(app)), app.options.patience);
    let (stopping, mut stop) = (watch::Sender::new(()), pin!(stop));
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            accepted = async { app.network.second.wait().await.accept().await } => accepted,
            _ = &mut stop => break,
        };
        let Ok((stream, peer)) = accepted else {
            // Too many are open. Some will end soon.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        _ = stream.set_nodelay(true);
        let (router, mut stopping) = (router.clone(), stopping.subscribe());
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(peer.ip());
            router.call(request)
        });
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(patience).max_buf_size(64 << 10);
            let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service));
            tokio::select! {
                _ = &mut connection => return,
                _ = timeout(LIFETIME * patience, stopping.changed()) => {}
            }
            connection.as_mut().graceful_shutdown();
            _ = timeout(LIFETIME * patience, connection).await;
        });
    }
    drop(listener);
    _ = stopping.send(());
    _ = timeout(LAST_CALL, stopping.closed()).await;
}

/// Ends at Ctrl+C, or when the system asks the program to stop.
#[cfg(unix)]
pub(crate) fn stop_signal() -> impl Future {
    use tokio::signal::unix::{SignalKind, signal};
    // Unless SIGXFSZ is caught, a write past the user's limit on files kills the program.
    _ = signal(SignalKind::from_raw(25));
    let signals = signal(SignalKind::interrupt()).ok().zip(signal(SignalKind::terminate()).ok());
    async {
        let Some((mut interrupt, mut terminate)) = signals else {
            return std::future::pending().await;
        };
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
    }
}

#[cfg(not(unix))]
pub(crate) async fn stop_signal() {
    if tokio::signal::ctrl_c().await.is_err() {
        std::future::pending().await
    }
}
