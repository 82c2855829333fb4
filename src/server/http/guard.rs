//! What every request passes before its handler: its host, its origin, its size and its role.

use std::net::{IpAddr, Ipv4Addr};
use std::pin::Pin;
use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::rejection::RawPathParamsRejection;
use axum::extract::{RawPathParams, Request};
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::http::uri::Authority;
use axum::http::{Method, StatusCode, Uri};
use axum::response::Response;
use axum::routing::{MethodFilter, on};
use http_body_util::BodyExt;

use super::call::header_text;
use super::{Call, Caller, Fields, Refusal, Reply};
use crate::base::language::{Language, phrase};
use crate::server::accounts::PAUSE;
use crate::server::routes::{NOT_FOUND, ROUTES};
use crate::server::store::Role;
use crate::server::{App, pages};

const MOST_BYTES: usize = 64 << 10;
const MOST_UPLOAD_BYTES: usize = 32 << 20;

/// Only our own script runs, and nothing is fetched from or sent to another site.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; \
                      img-src 'self' data:; connect-src 'self'; form-action 'self'; \
                      frame-ancestors 'none'; base-uri 'none'";

/// Where people reach a server that stands behind a proxy: a scheme and a host, with no path.
#[derive(Clone, derive_more::Display)]
#[display("{origin}")]
pub(crate) struct PublicUrl {
    origin: String,
    host: String,
}

impl std::str::FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<PublicUrl, Self::Err> {
        let uri = text.to_lowercase().parse::<Uri>().unwrap_or_default();
        match (uri.scheme_str(), uri.host(), uri.path_and_query().map(|it| it.as_str())) {
            (Some(scheme @ ("http" | "https")), Some(host), Some("/") | None) => {
                let usual = if scheme == "https" { 443 } else { 80 };
                let port =
                    uri.port_u16().filter(|&port| port != usual).map(|port| format!(":{port}"));
                Ok(PublicUrl {
                    origin: format!("{scheme}://{host}{}", port.unwrap_or_default()),
                    host: host.into(),
                })
            }
            _ => Err("give an address with no path, such as https://contest.example.org"),
        }
    }
}

/// The query with which our own script asks for a refusal in its page's language.
const FOR_A_PAGE: &str = "for-a-page";

pub(crate) struct Route {
    pub method: Method,
    pub path: &'static str,
    pub access: Access,
    pub handler: Handler,
}

/// Who may use a route.
#[derive(Clone, Copy)]
pub(crate) enum Access {
    Anyone,
    Only(&'static [Role]),
}

#[derive(Clone, Copy)]
pub(crate) enum Handler {
    /// It never blocks, and waits for no thread.
    Quick(fn(Call) -> Pin<Box<dyn Future<Output = Reply> + Send>>),
    Slow(fn(&Call) -> Reply),
    /// The same, with a large body.
    Upload(fn(&Call) -> Reply),
    /// The same, for a table that a crowd may be reading.
    Table(fn(&Call) -> Reply),
}

pub(super) fn router(app: &Arc<App>) -> Router {
    let handler = |route: &'static Route| {
        let app = app.clone();
        move |params: Result<RawPathParams, RawPathParamsRejection>, request: Request| {
            let params = params.iter().flatten().map(|(_, value)| value.to_owned()).collect();
            answer(app, route, params, request)
        }
    };
    let router = ROUTES.iter().fold(Router::new(), |router, route| {
        let method =
            if route.method == Method::GET { MethodFilter::GET } else { MethodFilter::POST };
        router.route(route.path, on(method, handler(route)))
    });
    router.fallback(handler(&NOT_FOUND)).method_not_allowed_fallback(handler(&NOT_FOUND))
}

async fn answer(app: Arc<App>, route: &Route, params: Vec<String>, request: Request) -> Response {
    let ((head, body), round) = (request.into_parts(), params.first().cloned());
    let headers = &head.headers;
    let is_call = head.uri.path().starts_with("/api/")
        || header_text(headers, header::ACCEPT) == Some("application/json");
    let bearer =
        header_text(headers, header::AUTHORIZATION).map(|text| match text.split_once(' ') {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => token.trim(),
            _ => "",
        });
    let token = bearer.or_else(|| app.cookie(headers));
    let caller = token.and_then(|token| app.identify(token, app.options.clock.now()));
    let is_wrong_code = caller.is_none() && bearer.is_some_and(|token| !token.is_empty());
    let caller = caller.unwrap_or(Caller::Visitor);
    let host = check_host(&app, headers);
    let reader = host.is_ok().then_some(&caller);
    let allowed = host
        .and_then(|()| if head.method.is_safe() { Ok(()) } else { check_origin(&app, headers) })
        .and_then(|()| check_role(route.access, &caller, is_wrong_code));
    let is_upload = matches!(route.handler, Handler::Upload(_)) && allowed.is_ok();
    let body = read_body(&app, body, is_upload).await;
    if is_wrong_code {
        tokio::time::sleep(PAUSE).await;
    }
    let reply = match allowed.and(body) {
        Ok(body) => {
            // Read only now, so that a request that trickles in gains no time.
            let now = app.options.clock.now();
            let query = Fields::parse(head.uri.query().unwrap_or_default().as_bytes());
            let peer = head.extensions.get().copied().unwrap_or(Ipv4Addr::LOCALHOST.into());
            let (app, caller, headers) = (app.clone(), caller.clone(), head.headers);
            run(route.handler, Call { app, caller, now, params, query, headers, peer, body }).await
        }
        Err(refusal) => Err(refusal),
    };
    let mut response = reply.unwrap_or_else(|refusal| match is_call {
        true if !head.uri.path().starts_with("/api/") => pages::refused_call(refusal),
        true if head.uri.query() != Some(FOR_A_PAGE) => refusal.json(Language::english()),
        true => refusal.json(app.setup().language(&caller, round.as_deref())),
        false => pages::refused(&app, reader, round.as_deref(), refusal),
    });
    let headers = response.headers_mut();
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    response
}

async fn run(handler: Handler, call: Call) -> Reply {
    let (threads, handler) = match handler {
        Handler::Quick(handler) => return handler(call).await,
        Handler::Table(handler) if !call.caller.is_judge() => (&call.app.table_threads, handler),
        Handler::Slow(handler) | Handler::Upload(handler) | Handler::Table(handler) => {
            (&call.app.page_threads, handler)
        }
    };
    let thread = threads.clone().acquire_owned().await;
    tokio::task::spawn_blocking(move || (handler(&call), thread).0).await.map_err(Refusal::bug)?
}

/// Another name may be a hostile site's, pointed at this address to get round the browser's rules.
fn check_host(app: &App, headers: &HeaderMap) -> Result<(), Refusal> {
    let authority =
        header_text(headers, header::HOST).and_then(|text| text.parse::<Authority>().ok());
    let host = authority.as_ref().map_or("", Authority::host);
    let public = app.options.public_url.iter().map(|url| &*url.host);
    if host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
        || public.chain(["localhost"]).any(|known| known.eq_ignore_ascii_case(host))
    {
        return Ok(());
    }
    Err(Refusal::forbidden(
        "this server does not answer to that name",
        "use its numeric address, or start it with --public-url and the address that people use",
    ))
}

/// A browser says which site a request comes from, and a page cannot make it lie.
fn check_origin(app: &App, headers: &HeaderMap) -> Result<(), Refusal> {
    let is_own = |origin: &str| {
        origin.split_once("://").map(|it| it.1) == header_text(headers, header::HOST)
            || app.options.public_url.as_ref().is_some_and(|url| url.origin == origin)
    };
    if header_text(headers, header::ORIGIN).is_none_or(is_own)
        && header_text(headers, "sec-fetch-site")
            .is_none_or(|it| matches!(it, "same-origin" | "none"))
    {
        return Ok(());
    }
    Err(Refusal::forbidden(phrase!("refused-site"), phrase!("refused-site-hint")))
}

fn check_role(access: Access, caller: &Caller, is_wrong_code: bool) -> Result<(), Refusal> {
    match (access, caller.role()) {
        _ if is_wrong_code => Err(Refusal::wrong_code()),
        (Access::Anyone, _) => Ok(()),
        (Access::Only(roles), Some(role)) if roles.contains(&role) => Ok(()),
        (_, Some(role)) => Err(Refusal::forbidden(
            phrase!("refused-role", role = <&str>::from(role)),
            phrase!("refused-role-hint"),
        )),
        (_, None) => Err(Refusal::new(
            StatusCode::UNAUTHORIZED,
            phrase!("refused-logged-out"),
            phrase!("refused-logged-out-hint"),
        )),
    }
}

/// One that is too large is still read to its end, or its sender might never see the reply.
async fn read_body(app: &App, mut body: Body, is_upload: bool) -> Result<Vec<u8>, Refusal> {
    let (most, limit, time) =
        if is_upload { (MOST_UPLOAD_BYTES, "32 MiB", 8) } else { (MOST_BYTES, "64 KiB", 2) };
    let (mut bytes, mut size) = (Vec::new(), 0);
    let read = async {
        while let Some(frame) = body.frame().await {
            let data = frame.ok()?.into_data().unwrap_or_default();
            size += data.len();
            bytes.extend_from_slice(if size <= most { &data } else { &[] });
        }
        Some(())
    };
    match tokio::time::timeout(time * app.options.patience, read).await {
        _ if size > most => Err(Refusal::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            phrase!("refused-size", limit),
            phrase!("refused-size-hint"),
        )),
        Ok(Some(())) => Ok(bytes),
        _ => Err(Refusal::new(
            StatusCode::REQUEST_TIMEOUT,
            phrase!("refused-cut-short"),
            phrase!("refused-cut-short-hint"),
        )),
    }
}
