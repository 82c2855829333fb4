//! All that arrives through the server: on disk first, then in memory, and only then acknowledged.

mod database;
mod ledger;
mod record;

use std::path::Path;
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;

use database::Database;
pub(super) use database::read;
pub(super) use ledger::{Account, Ledger, Player, RoundLog, SESSION_SECONDS};
use parking_lot::{Mutex, RwLock, RwLockReadGuard};
pub(super) use record::{
    Answers, EDITOR, Event, NewAccount, Number, ORGANISER, Paper, Record, Role, Sending, Step,
    VISITOR,
};
use tokio::sync::{OwnedMutexGuard, oneshot};

use super::app::Report;
use crate::base::diagnostic::{Diagnostic, Result};

/// The ledger, and the one thread that adds to it.
pub(super) struct Store {
    ledger: Arc<RwLock<Ledger>>,
    /// `None` ends the thread.
    queue: mpsc::Sender<Option<Write>>,
    writer: Mutex<Option<JoinHandle<()>>>,
    /// Why the last write failed, if it did.
    fault: Arc<Mutex<Option<Diagnostic>>>,
}

/// Nothing was stored.
pub(crate) struct NotSaved;

struct Write {
    records: Vec<Record>,
    /// It travels with the write, so that it is held to the end even if the sender hangs up.
    turn: Option<OwnedMutexGuard<()>>,
    done: oneshot::Sender<Vec<Arc<Record>>>,
}

impl Store {
    pub fn open(path: &Path, report: Report) -> Result<Store> {
        let (mut database, ledger) = Database::open(path)?;
        let (ledger, fault) = (Arc::new(RwLock::new(ledger)), Arc::new(Mutex::new(None)));
        let (queue, waiting) = mpsc::channel::<Option<Write>>();
        let (own_ledger, own_fault) = (ledger.clone(), fault.clone());
        let writer = std::thread::spawn(move || {
            let mut is_open = true;
            while is_open && let Ok(first) = waiting.recv() {
                // All that came during the last sync shares the next one.
                let writes = [first].into_iter().chain(waiting.try_iter());
                let writes = writes.inspect(|write| is_open &= write.is_some()).flatten().collect();
                let fault = commit(&mut database, &own_ledger, writes).err();
                let mut earlier = own_fault.lock();
                if earlier.is_none() {
                    report(fault.as_slice());
                }
                *earlier = fault;
            }
        });
        Ok(Store { ledger, queue, writer: Some(writer).into(), fault })
    }

    /// Writes wait while this is held, so copy out what is needed, and never take it twice.
    pub fn ledger(&self) -> RwLockReadGuard<'_, Ledger> {
        self.ledger.read()
    }

    pub fn fault(&self) -> Option<Diagnostic> {
        self.fault.lock().clone()
    }

    /// Stores one record of a contestant's, whose `turn` it is.
    pub async fn add(
        &self,
        record: Record,
        turn: Option<OwnedMutexGuard<()>>,
    ) -> Result<Arc<Record>, NotSaved> {
        self.send(vec![record], turn).await.ok().and_then(|mut all| all.pop()).ok_or(NotSaved)
    }

    /// Stores all the records or none, from a thread that may block.
    pub fn add_all(&self, records: Vec<Record>) -> Result<Vec<Arc<Record>>, NotSaved> {
        if records.is_empty() {
            return Ok(Vec::new());
        }
        self.send(records, None).blocking_recv().map_err(|_| NotSaved)
    }

    fn send(
        &self,
        records: Vec<Record>,
        turn: Option<OwnedMutexGuard<()>>,
    ) -> oneshot::Receiver<Vec<Arc<Record>>> {
        let (done, receiver) = oneshot::channel();
        // A write that is dropped, here or for a fault, ends the wait with an error.
        _ = self.queue.send(Some(Write { records, turn, done }));
        receiver
    }

    /// Finishes the writes that wait, and leaves the database as one file.
    pub fn close(&self) {
        _ = self.queue.send(None);
        self.writer.lock().take().map(JoinHandle::join);
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}

fn commit(
    database: &mut Database,
    ledger: &RwLock<Ledger>,
    mut writes: Vec<Write>,
) -> Result<(), Diagnostic> {
    database.append(writes.iter_mut().flat_map(|write| &mut write.records))?;
    let (mut ledger, mut replies) = (ledger.write(), Vec::new());
    for Write { records, turn, done } in writes {
        let records = records.into_iter().map(Arc::new).inspect(|record| ledger.add(record));
        replies.push((records.collect(), turn, done));
    }
    drop(ledger);
    for (records, _turn, done) in replies {
        _ = done.send(records);
    }
    Ok(())
}
