//! Codes, sessions and passwords. The store sees only their hashes.

use std::hash::BuildHasher;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use itertools::Itertools;
use sha2::{Digest, Sha256};
use tokio::sync::{Mutex, Semaphore};

use super::app::App;
use super::http::{Caller, Refusal};
use super::store::{Account, Event, NewAccount, Number, Record, Role};
use crate::base::text::{fold, printable, quoted};
use crate::intake::id_fault;

/// Crockford's base 32, which has no two signs that look alike.
const SIGNS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// What a wrong code or password costs.
pub(super) const PAUSE: Duration = Duration::from_millis(500);

/// Groups of four random signs, with 20 bits each.
fn random(groups: usize) -> String {
    let mut bytes = vec![0; 4 * groups];
    getrandom::fill(&mut bytes).expect("the system gives random numbers");
    let sign = |byte: &u8| char::from(SIGNS[usize::from(byte % 32)]);
    bytes.chunks(4).map(|group| group.iter().map(sign).collect::<String>()).join("-")
}

/// Short enough to type, and far too long to guess.
pub(super) fn new_code() -> String {
    random(4)
}

/// For a link or a cookie.
pub(crate) fn new_secret() -> String {
    random(7).replace('-', "")
}

pub(super) fn digest(text: &str) -> String {
    let hash: [u8; 32] = Sha256::digest(text).into();
    let halves = hash.as_chunks().0.iter().map(|&half| u128::from_be_bytes(half));
    halves.map(|half| format!("{half:032x}")).collect()
}

/// The hash of a code, however it was typed.
pub(super) fn hash(code: &str) -> String {
    let plain = |c: char| match c.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        c => c,
    };
    digest(&fold(code).chars().filter(|c| c.is_alphanumeric()).map(plain).collect::<String>())
}

/// The organiser's secret is never stored, and holds for as long as the server is given it.
pub(super) struct Organiser {
    /// What their cookie holds in its place.
    pub session: String,
    digests: [String; 2],
}

impl Organiser {
    pub fn new(secret: &str) -> Organiser {
        let session = digest(&format!("session {secret}"));
        Organiser { digests: [digest(secret), digest(&session)], session }
    }
}

impl App {
    /// Whose secret, code or session this is.
    pub(super) fn identify(&self, token: &str, now: i64) -> Option<Caller> {
        let hash = hash(token);
        let account = self.store.ledger().owner(&hash, now).cloned();
        let organiser =
            || self.organiser.digests.contains(&digest(token)).then_some(Caller::Organiser);
        account.map(Caller::Account).or_else(organiser)
    }

    /// The account of the contestant with this id, under whichever of their aliases it was made.
    /// With two, their answers would replace each other.
    pub(super) fn code_holder(&self, id: &str) -> Option<Arc<Account>> {
        let (setup, ledger) = (self.setup(), self.store.ledger());
        let aliases = setup.filed_roster().find(id).into_iter().flat_map(|entrant| entrant.ids());
        [id].into_iter().chain(aliases).find_map(|id| ledger.contestant_or_alias(id)).cloned()
    }

    /// An account that is still to be stored, and its code. Hold the desk until it is.
    pub(super) fn new_account(
        &self,
        role: Role,
        id: &str,
        cells: Vec<(String, String)>,
    ) -> Result<(NewAccount, String), Refusal> {
        let id = id.trim();
        if let Some(fault) = id_fault(id) {
            return Err(Refusal::bad(
                format!("the name or id {} {fault}", quoted(id)),
                "write it another way",
            ));
        } else if let Some(holder) = self.code_holder(id).filter(|_| role == Role::Contestant) {
            let alias = (fold(&holder.entry.id) != fold(id))
                .then(|| format!(", as {}", quoted(&holder.entry.id)));
            let error = format!("{} has a code already{}", quoted(id), alias.unwrap_or_default());
            return Err(Refusal::conflict(error, "to replace it, use the desk's page of people"));
        }
        let cells = cells.into_iter().map(|(name, text)| (name, printable(text.trim()).into()));
        let code = new_code();
        Ok((
            NewAccount {
                role,
                id: id.into(),
                cells: cells.collect(),
                code: hash(&code),
                password: None,
            },
            code,
        ))
    }

    /// Logs a browser in, and gives what its cookie holds.
    pub(super) async fn new_session(&self, account: Number, now: i64) -> Result<String, Refusal> {
        let session = new_secret();
        self.store
            .add(Record::new(now, account, None, Event::Session { hash: hash(&session) }), None)
            .await?;
        Ok(session)
    }
}

/// Checks passwords slowly, and refuses nobody for another's mistakes.
pub(super) struct Passwords {
    /// Tries for one name from one address queue in one of these, so they cannot run side by side.
    lanes: Vec<Arc<Mutex<()>>>,
    hasher: std::hash::RandomState,
    /// Argon2 takes 19 MiB and a whole core.
    turn: Arc<Semaphore>,
}

impl Default for Passwords {
    fn default() -> Self {
        let lanes = (0..1024).map(|_| Arc::default()).collect();
        Passwords { lanes, hasher: Default::default(), turn: Semaphore::new(1).into() }
    }
}

impl Passwords {
    async fn work<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Option<T> + Send + 'static,
    ) -> Option<T> {
        let turn = self.turn.clone().acquire_owned().await.ok()?;
        tokio::task::spawn_blocking(move || (work(), turn).0).await.ok()?
    }

    pub async fn hash(&self, password: &str) -> Option<String> {
        let password = password.to_owned();
        self.work(move || {
            Some(Argon2::default().hash_password(password.as_bytes()).ok()?.to_string())
        })
        .await
    }
}

/// The contestant with this name and password.
pub(super) async fn check_password(
    app: Arc<App>,
    name: String,
    password: String,
    from: IpAddr,
) -> Option<Arc<Account>> {
    let Passwords { lanes, hasher, .. } = &app.passwords;
    let lane = lanes[hasher.hash_one((fold(&name), from)) as usize % lanes.len()].clone();
    let turn = lane.lock_owned().await;
    // A task of its own, so that hanging up does not cut the pause short.
    let check = tokio::spawn(async move {
        let known = |account: Arc<Account>| {
            Some((app.store.ledger().password(account.number)?.to_owned(), account))
        };
        let account = app.store.ledger().contestant(&name).cloned();
        let known = account.and_then(known);
        let verify = move || {
            let (hash, account) = known?;
            let hash = PasswordHash::new(&hash).ok()?;
            Argon2::default().verify_password(password.as_bytes(), &hash).ok().map(|()| account)
        };
        let account = app.passwords.work(verify).await;
        if account.is_none() {
            tokio::time::sleep(PAUSE).await;
        }
        drop(turn);
        account
    });
    check.await.ok()?
}
