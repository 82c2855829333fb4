//! The SQLite file: one table of records, to which rows are only ever added.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags, params};
use rusqlite_migration::{M, Migrations};

use super::ledger::Ledger;
use super::record::Record;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::path::Shown;

/// `GRID` in ASCII.
const APPLICATION_ID: i64 = 0x4752_4944;

/// The schema's version is their count. A new kind of record needs a new one, even an empty one,
/// so that an older gridmark refuses the file.
const MIGRATIONS: &[M] = &[
    M::up(
        "PRAGMA application_id = 0x47524944;
     CREATE TABLE records (
         number INTEGER PRIMARY KEY,
         at INTEGER NOT NULL,
         by INTEGER NOT NULL,
         round TEXT,
         event TEXT NOT NULL
     ) STRICT;
     CREATE TRIGGER never_changed BEFORE UPDATE ON records
         BEGIN SELECT RAISE(ABORT, 'records are only ever added'); END;
     CREATE TRIGGER never_deleted BEFORE DELETE ON records
         BEGIN SELECT RAISE(ABORT, 'records are only ever added'); END;",
    ),
    // Papers and countdowns.
    M::up(""),
];

/// The one connection that writes.
pub(super) struct Database {
    connection: Connection,
    path: PathBuf,
    _lock: File,
}

impl Database {
    /// Makes the file if it is new. One that is in use, damaged or not ours is left as it is.
    pub fn open(path: &Path) -> Result<(Database, Ledger)> {
        let _lock = lock(path)?;
        let failed = |error| fault(path, &error);
        let mut connection = connect(path, OpenFlags::default())?;
        // Read before anything is written, so that a file which is refused stays as it is. No
        // migration so far changes a record.
        let is_new = connection.query_row("PRAGMA user_version", [], |row| row.get(0)) == Ok(0);
        let ledger = if is_new { Ledger::default() } else { load(&connection, path)? };
        connection.pragma_update(None, "journal_mode", "WAL").map_err(failed)?;
        connection.pragma_update(None, "synchronous", "FULL").map_err(failed)?;
        // On macOS nothing less reaches the disk.
        connection.pragma_update(None, "fullfsync", true).map_err(failed)?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut connection).map_err(
            |error| match error {
                rusqlite_migration::Error::RusqliteError { err, .. } => failed(err),
                error => damaged(path, error),
            },
        )?;
        Ok((Database { connection, path: path.to_owned(), _lock }, ledger))
    }

    /// Numbers the records and stores them all, synced, or else none.
    pub fn append<'r>(
        &mut self,
        records: impl Iterator<Item = &'r mut Record>,
    ) -> Result<(), Diagnostic> {
        let append = || {
            let transaction = self.connection.transaction()?;
            let sql = "INSERT INTO records (at, by, round, event) VALUES (?, ?, ?, ?)";
            let mut insert = transaction.prepare_cached(sql)?;
            for record in records {
                let event = serde_json::to_string(&record.event)
                    .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
                record.number =
                    insert.insert(params![record.at, record.by, record.round, event])?;
            }
            drop(insert);
            transaction.commit()
        };
        append().map_err(|error| fault(&self.path, &error))
    }
}

/// The records as they stood at one moment, whether or not a server is running.
pub(crate) fn read(path: &Path) -> Result<Ledger> {
    if !path.exists() {
        let hint = "`gridmark serve` makes it; if it was given --data, give the same here";
        return Err(Diagnostic::error("there is no such database", hint)
            .in_file(path.shown())
            .into());
    }
    load(&connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?, path)
}

/// A file of its own, since on Windows a lock on the database would keep `export` out too.
fn lock(path: &Path) -> Result<File> {
    let mut name = path.canonicalize().unwrap_or(path.to_owned()).into_os_string();
    name.push("-lock");
    let file = File::options().create(true).append(true).read(true).open(name);
    let file = file.map_err(|error| crate::output::file::unwritable(path, &error))?;
    match file.try_lock() {
        Err(std::fs::TryLockError::WouldBlock) => {
            let hint = "use the one that is running, or stop it first";
            let cause = "another gridmark server is already using this database";
            Err(Diagnostic::error(cause, hint).in_file(path.shown()).into())
        }
        Err(std::fs::TryLockError::Error(error)) => {
            let (cause, hint) =
                (format!("cannot lock this file: {error}"), "keep it on a local disk");
            Err(Diagnostic::error(cause, hint).in_file(path.shown()).into())
        }
        Ok(()) => Ok(file),
    }
}

fn connect(path: &Path, flags: OpenFlags) -> Result<Connection> {
    let failed = |error| fault(path, &error);
    let connection = Connection::open_with_flags(path, flags).map_err(failed)?;
    connection.busy_timeout(Duration::from_secs(5)).map_err(failed)?;
    let number = |sql| connection.query_row(sql, [], |row| row.get::<_, i64>(0)).map_err(failed);
    let refuse =
        |cause: String, hint| Err(Diagnostic::error(cause, hint).in_file(path.shown()).into());
    let is_ours = number("PRAGMA application_id")? == APPLICATION_ID;
    if !is_ours && number("SELECT count(*) FROM sqlite_schema")? > 0 {
        return refuse(
            "this database is another program's".into(),
            "name another file with --data",
        );
    }
    let version = number("PRAGMA user_version")?;
    if version > MIGRATIONS.len() as i64 {
        let cause = format!("this database is version {version}, from a newer gridmark");
        return refuse(cause, "install the newer gridmark; the file has not been changed");
    }
    let check = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0));
    match check.map_err(failed)? {
        verdict if verdict == "ok" => Ok(connection),
        verdict => Err(damaged(path, verdict.lines().last().unwrap_or_default()).into()),
    }
}

fn load(connection: &Connection, path: &Path) -> Result<Ledger> {
    let failed = |error| fault(path, &error);
    let sql = "SELECT number, at, by, round, event FROM records ORDER BY number";
    let mut select = connection.prepare(sql).map_err(failed)?;
    let rows = select.query_map([], |row| <(_, _, _, _, String)>::try_from(row)).map_err(failed)?;
    let mut ledger = Ledger::default();
    for row in rows {
        let (number, at, by, round, event) = row.map_err(failed)?;
        if number != ledger.last + 1 {
            return Err(damaged(path, format!("record {} is missing", ledger.last + 1)).into());
        }
        let event = serde_json::from_str(&event)
            .map_err(|_| damaged(path, format!("record {number} cannot be read")))?;
        ledger.add(&Arc::new(Record { number, at, by, round, event }));
    }
    Ok(ledger)
}

fn damaged(path: &Path, why: impl std::fmt::Display) -> Diagnostic {
    let hint = "keep it and its -wal file as they are, and name a back-up with --data";
    Diagnostic::error(format!("this database is damaged: {why}"), hint).in_file(path.shown())
}

fn fault(path: &Path, error: &rusqlite::Error) -> Diagnostic {
    let hint = match error.sqlite_error_code() {
        None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => {
            return damaged(path, error);
        }
        Some(ErrorCode::DatabaseBusy) => "close it in other programs",
        _ => "check that the disk has room, and that you may write to the file and its folder",
    };
    Diagnostic::error(format!("cannot use this database: {error}"), hint).in_file(path.shown())
}
