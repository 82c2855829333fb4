//! A request that has arrived whole and been allowed.

use std::net::IpAddr;
use std::sync::Arc;

use axum::http::header::{self, AsHeaderName, HeaderMap, HeaderValue};
use serde::de::DeserializeOwned;

use super::{Refusal, Reply};
use crate::base::language::{Language, phrase};
use crate::base::text::quoted;
use crate::server::App;
use crate::server::setup::Served;
use crate::server::status::Status;
use crate::server::store::{
    Account, Event, Number, ORGANISER, Record, Role, SESSION_SECONDS, VISITOR,
};

pub(crate) struct Call {
    pub app: Arc<App>,
    pub caller: Caller,
    /// When its last byte came.
    pub now: i64,
    /// What stands for the braces in its route, in order.
    pub(super) params: Vec<String>,
    pub query: Fields,
    pub(super) headers: HeaderMap,
    pub(super) peer: IpAddr,
    pub(super) body: Vec<u8>,
}

#[derive(Clone)]
pub(crate) enum Caller {
    Visitor,
    Organiser,
    Account(Arc<Account>),
}

impl Caller {
    pub fn role(&self) -> Option<Role> {
        match self {
            Caller::Visitor => None,
            Caller::Organiser => Some(Role::Organiser),
            Caller::Account(account) => Some(account.role),
        }
    }

    /// The organiser may do all that a judge may.
    pub fn is_judge(&self) -> bool {
        matches!(self.role(), Some(Role::Judge | Role::Organiser))
    }

    pub fn number(&self) -> Number {
        match self {
            Caller::Visitor => VISITOR,
            Caller::Organiser => ORGANISER,
            Caller::Account(account) => account.number,
        }
    }
}

/// A form's fields, or a query's.
pub(crate) struct Fields(pub Vec<(String, String)>);

impl Fields {
    pub(super) fn parse(bytes: &[u8]) -> Fields {
        Fields(form_urlencoded::parse(bytes).into_owned().collect())
    }

    pub fn raw(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(own, _)| own == name).map(|(_, value)| &**value)
    }

    /// Trimmed, and empty if it is not there.
    pub fn text(&self, name: &str) -> &str {
        self.raw(name).unwrap_or_default().trim()
    }

    pub fn number(&self, name: &str) -> Option<Number> {
        self.text(name).parse().ok()
    }
}

impl Call {
    pub fn param(&self, index: usize) -> &str {
        self.params.get(index).map_or("", String::as_str)
    }

    pub fn form(&self) -> Fields {
        Fields::parse(&self.body)
    }

    pub fn json<T: DeserializeOwned>(&self, example: &str) -> Result<T, Refusal> {
        serde_json::from_slice(&self.body).map_err(|error| {
            Refusal::bad(
                format!("cannot read this request: {error}"),
                format!("send JSON such as {example}"),
            )
        })
    }

    /// The round that the path names first.
    pub fn round(&self) -> Result<Arc<Served>, Refusal> {
        self.app.setup().round(self.param(0)).cloned().ok_or_else(|| {
            Refusal::missing(phrase!("refused-no-round", id = quoted(self.param(0))))
        })
    }

    /// That of the page that is asked for.
    pub fn language(&self) -> Language {
        self.app.setup().language(&self.caller, Some(self.param(0))).clone()
    }

    pub fn status(&self, round: &Served) -> Status {
        round.status(&self.app.store.ledger(), self.now)
    }

    pub fn contestant(&self) -> Result<&Arc<Account>, Refusal> {
        match &self.caller {
            Caller::Account(account) if account.role == Role::Contestant => Ok(account),
            _ => Err(Refusal::forbidden(
                phrase!("refused-contestants-only"),
                phrase!("refused-contestants-only-hint"),
            )),
        }
    }

    /// Stores what the caller did, all of it or none.
    pub fn record(
        &self,
        round: Option<&Served>,
        events: impl IntoIterator<Item = Event>,
    ) -> Result<Vec<Arc<Record>>, Refusal> {
        let record =
            |event| Record::new(self.now, self.caller.number(), round.map(|it| &it.key), event);
        Ok(self.app.store.add_all(events.into_iter().map(record).collect())?)
    }

    /// Where it came from. Only a proxy on this computer is believed about that.
    pub fn address(&self) -> IpAddr {
        let forwarded =
            header_text(&self.headers, "x-forwarded-for").filter(|_| self.peer.is_loopback());
        forwarded.and_then(|list| list.rsplit(',').next()?.trim().parse().ok()).unwrap_or(self.peer)
    }

    /// The link that logs in with a code.
    pub fn link(&self, code: &str) -> String {
        let own =
            || format!("http://{}", header_text(&self.headers, header::HOST).unwrap_or_default());
        format!("{}/login?code={code}", self.shared_address().unwrap_or_else(own))
    }

    /// Where other devices reach the server, if they can.
    pub fn shared_address(&self) -> Option<String> {
        let App { options, network, .. } = &*self.app;
        let own = || network.address(options.own_address).map(|it| format!("http://{it}"));
        options.public_url.as_ref().map(ToString::to_string).or_else(own)
    }

    /// An uploaded file.
    pub fn bytes(&self) -> &[u8] {
        &self.body
    }

    pub fn session(&self) -> Option<&str> {
        self.app.cookie(&self.headers)
    }

    /// `reply`, with the cookie set to a session, or else removed.
    pub fn with_session(&self, reply: Reply, session: Option<&str>) -> Reply {
        let is_secure = self
            .app
            .options
            .public_url
            .as_ref()
            .is_some_and(|url| url.to_string().starts_with("https:"));
        let cookie = format!(
            "{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}",
            self.app.cookie_name(),
            session.unwrap_or_default(),
            session.map_or(0, |_| SESSION_SECONDS),
            if is_secure { "; Secure" } else { "" },
        );
        let mut response = reply?;
        response
            .headers_mut()
            .insert(header::SET_COOKIE, HeaderValue::try_from(cookie).map_err(Refusal::bug)?);
        Ok(response)
    }
}

impl App {
    /// Browsers share a host's cookies between its ports, and so between two contests.
    fn cookie_name(&self) -> String {
        format!("gridmark-{}", self.options.port)
    }

    pub(super) fn cookie<'h>(&self, headers: &'h HeaderMap) -> Option<&'h str> {
        let lists = headers.get_all(header::COOKIE).into_iter();
        let cookies = lists.flat_map(|list| list.as_bytes().split(|&byte| byte == b';'));
        let mut cookies = cookies.filter_map(|it| str::from_utf8(it).ok()?.trim().split_once('='));
        cookies.find(|(name, _)| *name == self.cookie_name()).map(|(_, value)| value)
    }
}

pub(super) fn header_text(headers: &HeaderMap, name: impl AsHeaderName) -> Option<&str> {
    Some(headers.get(name)?.to_str().unwrap_or_default())
}
