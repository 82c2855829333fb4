//! A contest as plain files, from which the command line gets the server's tables.

mod tables;

use std::fs;
use std::path::{Component, Path, PathBuf};

use itertools::Itertools;
use toml_edit::{Array, DocumentMut, TableLike, value};

pub(super) use self::tables::roster_table;
use self::tables::{marks_table, starts_table, submissions_table};
use super::clock::Clock;
use super::grading::Snapshot;
use super::setup::{Edition, Paths, Prover, Served, Setup, Stored, parse};
use super::store::{self, Ledger};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::fields;
use crate::base::origin::Origin;
use crate::base::path::Shown;
use crate::base::watch::Watch;
use crate::contest::Action;
use crate::grade::Leaderboard;
use crate::intake::{Arrived, Rows, read_roster, series_paths, split_sheet_name};
use crate::output::file::unwritable;
use crate::output::reports::draft;
use crate::output::{self, Format, Table};
use crate::round::Round;
use crate::series::{RoundFiles, Series};

/// Fills the folder `to`, which must be new or empty, whole or not at all. It returns warnings.
pub(crate) fn export(paths: &Paths, to: &Path) -> Result<Vec<Diagnostic>> {
    export_at(paths, to, Clock::system().now())
}

pub(super) fn export_at(paths: &Paths, to: &Path, now: i64) -> Result<Vec<Diagnostic>> {
    if to.exists() && fs::read_dir(to).map_or(true, |mut entries| entries.next().is_some()) {
        let cause = "this is not an empty folder, and an export overwrites nothing";
        return Err(Diagnostic::error(cause, "give --to a new folder").in_file(to.shown()).into());
    }
    let ledger = store::read(&paths.data)?;
    let setup = Setup::read(
        &paths.contest,
        &Stored::all(&ledger),
        None,
        (now, &Prover::new()),
        &mut Watch::default(),
    )?;
    if setup.rounds.is_empty() && setup.series.is_none() {
        return Err(
            Diagnostic::error("this contest has not been set up", "make a round first").into()
        );
    }
    let failed = |error| unwritable(to, &error);
    let whole = std::path::absolute(to).map_err(failed)?;
    let parent = whole.parent().unwrap_or(&whole);
    fs::create_dir_all(parent).map_err(failed)?;
    let draft = tempfile::Builder::new().prefix(".gridmark-").tempdir_in(parent).map_err(failed)?;
    let mut export =
        Export { root: &draft.path().join("export"), to, ledger: &ledger, warnings: Vec::new() };
    export.contest(&setup, now)?;
    _ = fs::remove_dir(&whole);
    fs::rename(export.root, &whole).map_err(failed)?;
    Ok(export.warnings)
}

struct Export<'a> {
    root: &'a Path,
    to: &'a Path,
    ledger: &'a Ledger,
    warnings: Vec<Diagnostic>,
}

impl Export<'_> {
    fn contest(&mut self, setup: &Setup, now: i64) -> Result<()> {
        let mut series = match &setup.series {
            Some(series) => parse(&series.source)?,
            None => series_of_one(&setup.title()),
        };
        let roster = self.roster("roster.csv".into(), setup.roster())?;
        // An empty roster is not the same as none: with one, a ruling can name nobody new.
        if setup.roster().is_some() || self.ledger.contestants().next().is_some() {
            series["roster"] = value(roster);
        }
        let rounds = setup.series.iter().flat_map(|series| &series.rounds).collect_vec();
        let (mut left_out, mut folders) = (Vec::new(), Vec::new());
        for index in 0..rounds.len().max(1) {
            let (own, table) = (rounds.get(index), series["round"][index].as_table_like_mut());
            let (id, Some(table)) = (own.map_or("1", |round| &round.id), table) else { continue };
            let folder = folder_name(id, &mut folders);
            if let Some(roster) = own.and_then(|round| round.roster.as_deref()) {
                table.insert(
                    "roster",
                    value(self.roster(format!("{folder}/roster.csv"), Some(roster))?),
                );
            }
            match (setup.round(id), own.map(|round| &round.files)) {
                (Some(round), _) => match &round.edition {
                    Some(edition) => {
                        let board = self.round(round, edition, &folder, table)?;
                        let is_out = round.status(self.ledger, now).are_results_out;
                        if rounds.len() > 1 && !round.is_played(&board, is_out) {
                            // That is how a series says that a round is not played yet.
                            table.remove("submissions");
                        }
                    }
                    None if rounds.len() > 1 && !self.ledger.round(&round.key).has_entries() => {
                        let cause =
                            format!("round {id} is left out, because its manifest has a fault");
                        self.warnings.push(Diagnostic::warning(cause, "`gridmark check` shows it"));
                        left_out.push(index);
                    }
                    None => return Err(round.fault.clone().unwrap_or(Vec::new().into())),
                },
                (_, Some(RoundFiles::Scores(path, _))) => {
                    _ = table.insert("scores", value(self.copy(path, &folder, "scores")?))
                }
                (_, Some(RoundFiles::Series(path))) => {
                    _ = table.insert(
                        "series",
                        value(self.inner_series(path, &format!("{folder}/series"))?),
                    )
                }
                _ => {}
            }
        }
        for (index, playoff) in setup.series.iter().flat_map(|it| &it.playoffs).enumerate() {
            let folder = folder_name(&format!("playoff-{}", playoff.id), &mut folders);
            for (at, stage) in playoff.stages.iter().enumerate() {
                let Some(path) = &stage.results else { continue };
                let table = &mut series["playoff"][index];
                let table =
                    if table.get("results").is_some() { table } else { &mut table["stage"][at] };
                table["results"] = value(self.copy(path, &folder, &format!("stage-{}", at + 1))?);
            }
        }
        for &index in left_out.iter().rev() {
            series["round"].as_array_of_tables_mut().map(|rounds| rounds.remove(index));
            series["round"].as_array_mut().map(|rounds| rounds.remove(index));
        }
        if let Some(path) = setup.series.as_ref().and_then(|it| it.language.file.as_ref()) {
            series["language"] = value(self.copy(path, "language", "catalogue")?);
        }
        self.write("series.toml", series.to_string().as_bytes())
    }

    /// Copies the pictures, logo and catalogue of a round, and gives `manifest` their new names.
    fn named_files(&self, round: &Round, manifest: &mut DocumentMut, folder: &str) -> Result<()> {
        let copy = |path: &Path, stem: &str| -> Result<_> {
            Ok(value(&self.copy(path, folder, stem)?[folder.len() + 1..]))
        };
        for (index, puzzle) in round.puzzles.iter().enumerate() {
            let table = &mut manifest["puzzle"][index];
            if let Some((path, _)) = &puzzle.picture {
                table["picture"] = copy(path, &format!("picture-{}", index + 1))?;
            }
            let example = round.examples.as_ref().zip(puzzle.example);
            if let Some((path, _)) = example.and_then(|(all, at)| all.puzzles[at].picture.as_ref())
            {
                table["example"]["picture"] = copy(path, &format!("example-{}", index + 1))?;
            }
        }
        if let Some((path, _)) = &round.cover.logo {
            manifest["booklet"]["logo"] = copy(path, "logo")?;
        }
        if let Some(path) = &round.language.file {
            manifest["language"] = copy(path, "catalogue")?;
        }
        Ok(())
    }

    /// Copies a series within the series with all its files, which keep their places beside each
    /// other, and gives its new name.
    fn inner_series(&self, path: &Path, folder: &str) -> Result<String> {
        let mut files = series_paths(&Series::load(path, None)?);
        let manifests = files.iter().filter(|it| it.extension() == Some("toml".as_ref()));
        let rounds = manifests.filter_map(|it| Round::read(&fields::load(it, None).ok()?).ok());
        let named = rounds.flat_map(|it| it.files()).collect_vec();
        files.extend(named);
        let own = plain(path);
        let files = files
            .iter()
            .filter(|it| it.is_file())
            .map(|it| plain(it))
            .chain([own.clone()])
            .collect_vec();
        let top = own.ancestors().skip(1).find(|top| files.iter().all(|it| it.starts_with(top)));
        let name = |file: &Path| {
            let steps =
                file.strip_prefix(top.unwrap_or(Path::new(""))).unwrap_or(file).components();
            let steps = steps.filter(|it| matches!(it, Component::Normal(_)));
            format!("{folder}/{}", steps.map(|it| it.as_os_str().shown()).join("/"))
        };
        for file in &files {
            self.write(
                &name(file),
                &fs::read(file).map_err(|error| Diagnostic::unreadable(file, &error))?,
            )?;
        }
        Ok(name(&own))
    }

    /// Writes a round's files, names them in its `table` of the series file, and gives its
    /// leaderboard.
    fn round(
        &mut self,
        round: &Served,
        edition: &Edition,
        folder: &str,
        table: &mut dyn TableLike,
    ) -> Result<Leaderboard> {
        let (snapshot, files) = (Snapshot::new(self.ledger, round, edition), &round.files);
        let (board, rows) = (snapshot.grade(edition, files)?, snapshot.rows().collect_vec());
        if round.waiting.is_some() || round.fault.is_some() {
            let cause = "the export has the manifest that is in force, and not this edit of it";
            let warning = Diagnostic::warning(cause, "the round's page of the desk says why");
            self.warnings.push(warning.in_file(&edition.round.source.name));
        }
        let mut manifest = edition.document(&snapshot.timing)?;
        if files.submissions.is_empty() {
            // It names the columns of a form that was not used.
            manifest.remove("columns");
        }
        self.named_files(&edition.round, &mut manifest, folder)?;
        let name = |file: &str| format!("{folder}/{file}");
        self.write(&name("round.toml"), manifest.to_string().as_bytes())?;

        // The series' own files are copied whole, so that their rows keep their lines.
        let own = files.submissions.iter().chain(&files.starts).enumerate();
        let copies = own.map(|(at, path)| {
            Ok((path.shown(), self.copy(path, folder, &format!("file-{}", at + 1))?))
        });
        let copies: Vec<_> = copies.collect::<Result<_>>()?;
        let (submissions, starts) = copies.split_at(files.submissions.len());
        let rulings = board.contest().rulings.iter().cloned().map(|mut ruling| {
            if let Action::Place(Origin::Line(file, _), _) | Action::Ignore(Origin::Line(file, _)) =
                &mut ruling.action
            {
                *file = copies
                    .iter()
                    .find(|it| *it.0 == **file)
                    .map_or(file.clone(), |it| it.1.as_str().into());
            }
            board.ruling_text(&ruling)
        });
        self.table(&name("rulings.csv"), draft::rulings(rulings, true))?;
        let (begun, sent): (Vec<_>, Vec<_>) =
            rows.iter().partition(|row| matches!(row.what, Arrived::Start));
        self.table(&name("starts.csv"), starts_table(&begun))?;
        // A round takes one file of starts. If it has its own, ours go beside the answers.
        self.table(
            &name("submissions.csv"),
            submissions_table(&board, edition, &sent, if starts.is_empty() { &[] } else { &begun }),
        )?;

        let mut listed: Array = submissions.iter().map(|it| &it.1).collect();
        let papers = snapshot.papers();
        if !papers.is_empty() {
            self.table(&name("marks.csv"), marks_table(&papers))?;
            listed.push(name("marks.csv"));
        }
        listed.extend((!sent.is_empty() || listed.is_empty()).then(|| name("submissions.csv")));
        table.insert("manifest", value(name("round.toml")));
        table.insert("submissions", value(listed));
        table.insert("starts", value(starts.first().map_or(name("starts.csv"), |it| it.1.clone())));
        table.insert("rulings", value(name("rulings.csv")));
        Ok(board)
    }

    fn roster(&self, name: String, own: Option<&Path>) -> Result<String> {
        let entries = self.ledger.contestants().map(|account| &account.entry).collect_vec();
        self.table(&name, roster_table(&read_roster(own, None, &entries)?))?;
        Ok(name)
    }

    /// Copies a file to `folder/stem`, and gives its new name, with any sheet's.
    fn copy(&self, path: &Path, folder: &str, stem: &str) -> Result<String> {
        let (file, sheet) = split_sheet_name(path);
        let name =
            format!("{folder}/{stem}.{}", file.extension().unwrap_or("txt".as_ref()).shown());
        self.write(
            &name,
            &fs::read(&file).map_err(|error| Diagnostic::unreadable(&file, &error))?,
        )?;
        Ok(sheet.map_or(name.clone(), |sheet| format!("{name}#{sheet}")))
    }

    fn table(&self, name: &str, table: Table) -> Result<()> {
        let bytes =
            output::bytes(Format::Csv, &[table]).map_err(|error| unwritable(self.to, &error))?;
        self.write(name, &bytes)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.root.join(name);
        let write = || {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(&path, bytes)?;
            fs::File::options().write(true).open(&path)?.sync_all()
        };
        Ok(write().map_err(|error| unwritable(&self.to.join(name), &error))?)
    }
}

fn series_of_one(title: &str) -> DocumentMut {
    let (mut series, mut round) = (DocumentMut::new(), toml_edit::Table::new());
    (series["format"], series["title"], round["id"]) = (value(1), value(title), value("1"));
    series["round"] = toml_edit::ArrayOfTables::from_iter([round]).into();
    // The round's own tie-breaks decide.
    series["total"] = toml_edit::table();
    series["total"]["tie_break"] = value(Array::from_iter(["round 1"]));
    series
}

/// A round's id, but for signs that a folder's name cannot safely have.
fn folder_name(id: &str, taken: &mut Vec<String>) -> String {
    let mut name = id.replace(|c: char| !c.is_alphanumeric() && !"-_ ".contains(c), "_");
    while taken.contains(&name.to_lowercase()) {
        name.push('_');
    }
    taken.push(name.to_lowercase());
    name
}

/// From the root, and with no `..`.
fn plain(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for step in std::path::absolute(path).as_deref().unwrap_or(path).components() {
        if step == Component::ParentDir { _ = plain.pop() } else { plain.push(step) }
    }
    plain
}
