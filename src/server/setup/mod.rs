//! The contest as its files set it up, and which edits of them are in force.

mod edition;
mod outline;
mod paths;
mod prover;
mod season;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(super) use edition::{Edition, grade_files, parse};
pub(super) use outline::{Outline, Way};
pub(crate) use paths::Paths;
pub(super) use prover::{Prover, search};

use super::grading::Tables;
use super::http::Caller;
use super::status;
use super::store::{Ledger, Role};
use crate::base::diagnostic::{Diagnostic, Error, Result, Source};
use crate::base::fields;
use crate::base::language::{Chosen, Language, say};
use crate::base::path::Shown;
use crate::base::text::fold;
use crate::base::watch::Watch;
use crate::intake::{Files, round_files, series_paths};
use crate::round::{Live, Round};
use crate::series::{RoundFiles, Series};

/// The contest at one moment. An edit makes a new one.
pub(super) struct Setup {
    /// `None` for a round alone, and for a new folder, which has no rounds either.
    pub series: Option<Series>,
    /// Those that have a manifest.
    pub rounds: Vec<Arc<Served>>,
    /// What is wrong with an edit of the series file.
    pub fault: Option<Error>,
    derived: season::Derived,
}

/// One round of the contest.
pub(super) struct Served {
    pub id: String,
    /// Its name in the store.
    pub key: Arc<str>,
    pub manifest: PathBuf,
    pub outline: Outline,
    pub files: Files,
    pub is_of_teams: bool,
    pub live: Live,
    /// The series' own.
    language: Chosen,
    /// The one in force. A round that has never been sound has none.
    pub edition: Option<Arc<Edition>>,
    /// An edit that the organiser must confirm.
    pub waiting: Option<Arc<Edition>>,
    /// What is wrong with the manifest as it stands in its file.
    pub fault: Option<Error>,
    pub tables: Tables,
}

/// What reading needs to know of the store. It is copied out, since a proof may be slow.
pub(super) struct Stored {
    key: Arc<str>,
    manifest: Option<String>,
    has_starts: bool,
    steps: status::Steps,
}

impl Stored {
    pub fn all(ledger: &Ledger) -> Vec<Stored> {
        let stored = |key: &Arc<str>| {
            let log = ledger.round(key);
            let (manifest, has_starts) = (log.manifest().map(str::to_owned), log.has_entries());
            Stored { key: key.clone(), manifest, has_starts, steps: status::Steps::of(log) }
        };
        ledger.rounds.keys().map(stored).collect()
    }
}

impl Setup {
    /// It fails only if there is no `earlier` set-up to go on with.
    pub fn read(
        path: &Path,
        stored: &[Stored],
        earlier: Option<&Setup>,
        (now, prover): (i64, &Prover),
        watch: &mut Watch,
    ) -> Result<Setup> {
        watch.add([path.to_owned()]);
        let (series, fault) = match (read_series(path, stored, earlier, watch), earlier) {
            (Ok(series), _) => (series, None),
            (Err(fault), Some(earlier)) => (earlier.series.clone(), Some(fault)),
            (Err(fault), None) => return Err(fault),
        };
        let mut rounds = Vec::new();
        watch.add(series.iter().flat_map(series_paths));
        let has_rounds = path.exists() || earlier.is_some_and(|it| !it.rounds.is_empty());
        let listed = if has_rounds { manifests(path, series.as_ref()) } else { Vec::new() };
        for (id, manifest, files) in listed {
            let key = Arc::from(fold(&id));
            let mut round = Served {
                live: series.as_ref().map(|series| series.live).unwrap_or_default(),
                is_of_teams: series
                    .iter()
                    .flat_map(|it| &it.rounds)
                    .any(|it| it.id == id && it.is_of_teams),
                language: series.as_ref().map(|it| it.language.clone()).unwrap_or_default(),
                edition: None,
                waiting: None,
                fault: None,
                tables: Tables::default(),
                outline: Outline::default(),
                id,
                key,
                manifest,
                files,
            };
            let stored = stored.iter().find(|it| it.key == round.key);
            round.read(stored, earlier.and_then(|it| it.round(&round.id)), (now, prover), watch);
            rounds.push(round.into());
        }
        Ok(Setup { series, rounds, fault, derived: Default::default() })
    }

    pub fn round(&self, id: &str) -> Option<&Arc<Served>> {
        let key = fold(id);
        self.rounds.iter().find(|round| *round.key == key)
    }

    pub fn title(&self) -> String {
        let own = self.series.as_ref().map(|series| series.title.clone());
        own.or_else(|| Some(self.rounds.first()?.title())).unwrap_or("New contest".into())
    }

    /// That of a page of the contest, or of its `round`. Those who run it read English.
    pub fn language(&self, reader: &Caller, round: Option<&str>) -> &Language {
        if reader.role().is_some_and(|role| role != Role::Contestant) {
            return Language::english();
        }
        if let Some(edition) = round.and_then(|id| self.round(id)?.edition.as_ref()) {
            return &edition.language;
        }
        let of_rounds =
            self.rounds.iter().filter_map(|it| Some(&it.edition.as_ref()?.round.language));
        let all = self.series.iter().map(|it| &it.language).chain(of_rounds);
        Chosen::first(all).unwrap_or(Language::english())
    }

    pub fn roster(&self) -> Option<&Path> {
        self.series.as_ref()?.roster.as_deref()
    }

    /// Whether anyone may sign up.
    pub fn is_open_to_all(&self) -> bool {
        self.rounds.iter().any(|round| round.live.is_open_to_all())
    }
}

impl Served {
    fn read(
        &mut self,
        stored: Option<&Stored>,
        earlier: Option<&Arc<Served>>,
        (now, prover): (i64, &Prover),
        watch: &mut Watch,
    ) {
        let path = &self.manifest;
        let known =
            Vec::from_iter(earlier.iter().flat_map(|it| it.edition.iter().chain(&it.waiting)));
        let filed = fields::load(path, None).and_then(|source| {
            let as_before = || Outline {
                puzzles: None,
                ..earlier.map(|it| it.outline.clone()).unwrap_or_default()
            };
            self.outline = Outline::of(&source.text, &self.files).unwrap_or_else(as_before);
            let round = Round::read(&source)?;
            watch.add(round.files());
            Edition::prove(round, &self.files, &self.language, prover, &known)
        });
        let in_force = stored.and_then(|it| it.manifest.as_deref()).and_then(|text| {
            let mut proven = filed.iter().chain(known.iter().copied());
            proven.find(|edition| edition.text() == text).cloned().or_else(|| {
                let source = Source::new(&path.shown(), text.to_owned(), None);
                let mut round = Round::read(&source).ok()?;
                // A picture or catalogue that has gone since must not stop the round.
                round.drop_lost_files();
                Edition::prove(round, &self.files, &self.language, prover, &[]).ok()
            })
        });
        let is_under_way = |edition: &Edition| {
            stored.is_some_and(|it| {
                it.has_starts
                    || it.steps.is_published
                    || it.steps.is_open(&edition.round.settings.timing, now)
            })
        };
        match (filed, in_force) {
            (Err(fault), in_force) => (self.edition, self.fault) = (in_force, Some(fault)),
            (Ok(filed), Some(in_force))
                if is_under_way(&in_force) && !filed.differences(&in_force).is_empty() =>
            {
                (self.edition, self.waiting) = (Some(in_force), Some(filed));
            }
            (Ok(filed), _) => self.edition = Some(filed),
        }
        self.live =
            self.edition.as_ref().map_or(self.live, |it| it.round.settings.live.or(self.live));
    }

    pub fn title(&self) -> String {
        let language = self.language.language().unwrap_or(Language::english());
        let unnamed =
            || self.outline.title.clone().unwrap_or(say!(language, "round", id = &self.id));
        self.edition.as_ref().map_or_else(unnamed, |it| it.round.title.clone())
    }

    /// Whether it still lacks any puzzle, which is nothing to complain of.
    pub fn is_new(&self) -> bool {
        self.edition.is_none() && self.outline.puzzles == Some(0)
    }

    /// Whether it is marked on paper.
    pub fn takes_marks(&self) -> bool {
        self.edition.as_ref().is_some_and(|it| it.round.settings.scoring.marks)
    }

    /// Where its pages are.
    pub fn href(&self) -> String {
        format!("/rounds/{}", super::http::encoded(&self.id))
    }
}

/// `None` for a manifest. A round in which people have played must stay in the contest.
fn read_series(
    path: &Path,
    stored: &[Stored],
    earlier: Option<&Setup>,
    watch: &mut Watch,
) -> Result<Option<Series>> {
    // Half an edit must not turn one kind of file into the other.
    let earlier = earlier.filter(|it| !it.rounds.is_empty() || it.series.is_some());
    if earlier.is_some_and(|it| it.series.is_none()) {
        return Ok(None);
    }
    let source =
        (earlier.is_some() || path.exists()).then(|| fields::load(path, None)).transpose()?;
    let source = source.filter(|source| earlier.is_some() || Series::is_one(source));
    let series = source.map(|source| Series::read(path, &source)).transpose()?;
    if let Some(series) = &series {
        watch.add(series.language.file.clone());
        series.language.language()?;
    }
    let listed = manifests(path, series.as_ref()).into_iter().filter(|_| path.exists());
    let ids: Vec<_> = listed.map(|(id, ..)| fold(&id)).collect();
    let Some(lost) = stored.iter().find(|it| it.has_starts && !ids.iter().any(|id| *id == *it.key))
    else {
        return Ok(series);
    };
    let cause = format!("people have played round `{}`, which this contest lacks", lost.key);
    let hint = "give the round that id again, or use another database with --data";
    Err(Diagnostic::error(cause, hint).in_file(path.shown()).into())
}

/// Each round's id, manifest and other files.
fn manifests(path: &Path, series: Option<&Series>) -> Vec<(String, PathBuf, Files)> {
    let Some(series) = series else { return vec![("1".into(), path.into(), Files::default())] };
    let graded = series.rounds.iter().filter_map(|round| match &round.files {
        RoundFiles::Graded { manifest, .. } => {
            Some((round.id.clone(), manifest.clone(), round_files(series, round)))
        }
        RoundFiles::Scores(..) | RoundFiles::Series(_) => None,
    });
    graded.collect()
}
