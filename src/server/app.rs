//! A running contest: its store, its set-up, and what keeps the two in step.

use std::net::IpAddr;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard, RwLock};
use tokio::sync::Semaphore;

use super::accounts::{Organiser, Passwords};
use super::clock::Clock;
use super::http::{Network, PublicUrl};
use super::results::Cache;
use super::setup::{Paths, Prover, Served, Setup, Stored};
use super::store::{EDITOR, Event, Record, Store};
use crate::base::diagnostic::{Diagnostic, Error, Result};
use crate::base::watch::Watch;
use crate::puzzle::solver::Brake;

/// How long a page waits for its edit to be proven, before it says that this goes on.
const PROOF_WAIT: Duration = Duration::from_secs(3);

/// Tells whoever runs the server.
pub(super) type Report = fn(&[Diagnostic]);

pub(crate) struct Options {
    pub paths: Paths,
    /// The organiser's.
    pub secret: String,
    pub port: u16,
    pub public_url: Option<PublicUrl>,
    /// This computer's address on its network, for when the organiser lets other devices in.
    pub own_address: fn() -> Option<IpAddr>,
    pub clock: Clock,
    /// How long a connection may be idle, or take over a request's head.
    pub patience: Duration,
    pub report: Report,
}

pub(crate) struct App {
    pub(super) options: Options,
    pub(super) store: Store,
    pub(super) organiser: Organiser,
    pub(super) passwords: Passwords,
    pub(super) results: Cache,
    /// Threads for pages, and fewer for public tables, so that readers cannot crowd others out.
    pub(super) page_threads: Arc<Semaphore>,
    pub(super) table_threads: Arc<Semaphore>,
    pub(super) network: Network,
    pub(super) prover: Prover,
    /// Stops the proof of a puzzle that is being edited.
    pub(super) draft_brake: Brake,
    setup: RwLock<Arc<Setup>>,
    desk: Mutex<()>,
    /// Held while the files are read and proven, before the desk is.
    reading: Mutex<()>,
}

impl App {
    /// Opens the database, proves the rounds, and from then on follows the files.
    pub fn open(options: Options) -> Result<Arc<App>> {
        let (store, mut watch) =
            (Store::open(&options.paths.data, options.report)?, Watch::default());
        let prover = Prover::new();
        let app = Arc::new(App {
            setup: RwLock::new(set_up(&options, &store, &prover, None, &mut watch)?),
            network: Network::default(),
            draft_brake: Brake::new(),
            reading: Mutex::default(),
            prover,
            organiser: Organiser::new(&options.secret),
            passwords: Passwords::default(),
            results: Cache::default(),
            page_threads: Semaphore::new(32).into(),
            table_threads: Semaphore::new(4).into(),
            desk: Mutex::default(),
            options,
            store,
        });
        let weak = Arc::downgrade(&app);
        std::thread::spawn(move || {
            loop {
                std::mem::take(&mut watch).wait_while(|| weak.strong_count() > 0);
                let Some(app) = weak.upgrade() else { return };
                app.follow_files(&mut watch);
            }
        });
        Ok(app)
    }

    pub fn title(&self) -> String {
        self.setup().title()
    }

    pub(super) fn setup(&self) -> Arc<Setup> {
        self.setup.read().clone()
    }

    /// Held while the organiser or a judge changes anything, or an account is made. A contestant
    /// in a round never waits for it.
    pub(super) fn desk(&self) -> MutexGuard<'_, ()> {
        self.desk.lock()
    }

    /// Proves first and takes the desk afterwards, so that a slow proof holds up no judge.
    fn follow_files(&self, watch: &mut Watch) {
        let (_reading, stored) = (self.reading.lock(), Stored::all(&self.store.ledger()));
        let (path, now) = (&self.options.paths.contest, self.options.clock.now());
        _ = Setup::read(path, &stored, Some(&self.setup()), (now, &self.prover), watch);
        // A file that has changed meanwhile gets its own turn.
        if watch.is_current()
            && let Err(fault) = self.reload(&self.desk(), watch)
        {
            (self.options.report)(&fault.diagnostics);
        }
    }

    /// Takes up what the desk has just written. Do not hold the desk.
    pub(super) fn follow_edit(self: &Arc<Self>) {
        let (app, (done, waiting)) = (self.clone(), mpsc::channel());
        std::thread::spawn(move || {
            app.follow_files(&mut Watch::default());
            drop(app);
            _ = done.send(());
        });
        while waiting.recv_timeout(PROOF_WAIT) == Err(mpsc::RecvTimeoutError::Timeout)
            && self.prover.current().is_none()
        {}
    }

    pub(super) fn reload(&self, _desk: &MutexGuard<()>, watch: &mut Watch) -> Result<()> {
        let setup = set_up(&self.options, &self.store, &self.prover, Some(&self.setup()), watch)?;
        *self.setup.write() = setup;
        Ok(())
    }
}

/// Reads the files, logs each manifest that comes into force, and grades each round.
fn set_up(
    options: &Options,
    store: &Store,
    prover: &Prover,
    earlier: Option<&Setup>,
    watch: &mut Watch,
) -> Result<Arc<Setup>> {
    let (stored, now) = (Stored::all(&store.ledger()), options.clock.now());
    let setup = Setup::read(&options.paths.contest, &stored, earlier, (now, prover), watch)?;
    let adopted = setup.rounds.iter().filter_map(|round| {
        let text = Some(round.edition.as_ref()?.text().to_owned())
            .filter(|text| store.ledger().round(&round.key).manifest() != Some(text))?;
        Some(Record::new(now, EDITOR, Some(&round.key), Event::Manifest { text }))
    });
    store.add_all(adopted.collect()).map_err(|_| {
        let cause = "the edited manifest could not be logged, and is not in force";
        Diagnostic::error(cause, "mend the database's fault, then save the manifest again")
    })?;
    let mut faults: Vec<Error> = setup.fault.iter().cloned().collect();
    for round in &setup.rounds {
        let is_alike = |it: &&Arc<Served>| {
            it.edition
                .as_ref()
                .zip(round.edition.as_ref())
                .is_some_and(|(old, new)| old.differences(new).is_empty())
        };
        earlier
            .and_then(|it| it.round(&round.id))
            .filter(is_alike)
            .inspect(|it| round.tables.inherit(&it.tables));
        faults.extend(round.fault.clone().filter(|_| !round.is_new()));
        if let Some(Err(mut fault)) = round.edition.as_ref().map(|_| round.table(store, now)) {
            // Extensions are read from the table, so without one the clocks would be wrong.
            if earlier.is_none() && !store.ledger().round(&round.key).played.is_empty() {
                let cause =
                    format!("round {} has been started, and its clocks depend on this", round.id);
                fault
                    .diagnostics
                    .push(Diagnostic::error(cause, "mend it, and start the server again"));
                return Err(fault);
            }
            faults.push(fault);
        }
        faults.extend(round.waiting.as_ref().map(|edition| {
            let cause = "this edit changes a round that is under way, and is not in force yet";
            let hint = "see who would move, and confirm it, on the round's page of the desk";
            Diagnostic::warning(cause, hint).in_file(&edition.round.source.name).into()
        }));
    }
    faults.iter().for_each(|fault| (options.report)(&fault.diagnostics));
    Ok(setup.into())
}
