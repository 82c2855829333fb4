//! One text of a round's manifest, proven.

use std::path::Path;
use std::sync::Arc;

use axum::body::Bytes;
use foldhash::HashMap;
use itertools::Itertools;
use toml_edit::DocumentMut;

use super::prover::{Prover, search};
use crate::base::diagnostic::{Diagnostic, Result, Source};
use crate::base::fields;
use crate::base::language::{Chosen, Language};
use crate::base::text::fold;
use crate::grade::{Leaderboard, grade};
use crate::intake::{Files, Intake};
use crate::keys::{Keys, Plan};
use crate::output::booklet::{self, Booklet, Extras};
use crate::round::{Round, Target, Timing};
use crate::server::clock::second;
use crate::server::store::{RoundLog, Step};

/// A sound round, with what requests need of it.
pub(crate) struct Edition {
    pub round: Arc<Round>,
    pub keys: Arc<Keys>,
    pub language: Language,
    pub booklet: Bytes,
    /// The instruction booklet, if it has examples.
    pub instructions: Option<Bytes>,
    /// Each puzzle and part, with its label, by that label folded.
    targets: HashMap<String, (Target, String)>,
    /// The puzzles that the series' own rulings void, which have no keys.
    skipped: Vec<usize>,
}

impl Edition {
    /// The keys of one of `known` are taken over if its text is the same.
    pub(super) fn prove(
        round: Round,
        files: &Files,
        of_series: &Chosen,
        prover: &Prover,
        known: &[&Arc<Edition>],
    ) -> Result<Arc<Edition>> {
        let same = known.iter().find(|it| it.text() == round.source.text);
        // Grading reports a fault in the rulings.
        let skip = Intake::begin(&round, files).and_then(|intake| intake.void_puzzles());
        let skipped = skip.ok().or(same.map(|it| it.skipped.clone())).unwrap_or_default();
        let keys = match same.filter(|it| it.skipped == skipped) {
            Some(same) => same.keys.clone(),
            None => Keys::from_proofs(&prover.prove(&round, &skipped))?.into(),
        };
        let mut targets = HashMap::default();
        for (puzzle, own) in (0..).zip(&round.puzzles) {
            let parts = (0..own.parts())
                .map(|part| (own.part_label(part), (own.parts() > 1).then_some(part as u8)));
            for (label, part) in parts.chain([(own.id.clone(), None)]) {
                targets.insert(fold(&label), (Target { puzzle, part }, label));
            }
        }
        let shown = (0..round.puzzles.len()).map(|index| (index, Extras::default())).collect_vec();
        let language = Chosen::first([&round.language, of_series])?.clone();
        let book = Booklet::new(&round, &language);
        let booklet = booklet::html(&book, &shown, true)?.into();
        let instructions = round.examples.as_ref().map(|examples| -> Result<Bytes> {
            let proofs = prover.prove(examples, &[]).guard(&round);
            proofs.require_sound()?;
            Ok(booklet::instructions(&book, &proofs)?.0.into())
        });
        let instructions = instructions.transpose()?;
        let round = round.into();
        Ok(Edition { round, keys, language, booklet, instructions, targets, skipped }.into())
    }

    pub fn book(&self) -> Booklet<'_> {
        Booklet::new(&self.round, &self.language)
    }

    pub fn text(&self) -> &str {
        &self.round.source.text
    }

    /// What a label names, and how the round spells it.
    pub fn target(&self, label: &str) -> Option<(Target, &str)> {
        self.targets.get(&fold(label)).map(|(target, label)| (*target, &**label))
    }

    /// The manifest's, and where that has no limit at all, the time when the organiser closed it.
    /// With `minutes`, that close only ends the starting: as `closes` it would cut every bonus.
    pub fn timing(&self, log: &RoundLog) -> Timing {
        let mut timing = self.round.settings.timing.clone();
        timing.closes = timing.closes.or_else(|| {
            timing.seconds.is_none().then_some(())?;
            let earliest = timing.opens.map_or(0, |opens| opens.timestamp() + 1);
            let closed = second(log.step(Step::Close)?.at).max(earliest);
            Some(timing.local_zone().local(chrono::DateTime::from_timestamp(closed, 0)?))
        });
        timing
    }

    /// The manifest, with the close that `timing` adds to it.
    pub fn document(&self, timing: &Timing) -> Result<DocumentMut> {
        let mut document = parse(&self.round.source)?;
        if let (None, Some(closes)) = (self.round.settings.timing.closes, timing.closes) {
            let table = document.entry("timing").or_insert(toml_edit::table());
            table["closes"] = toml_edit::value(closes.to_rfc3339());
        }
        Ok(document)
    }

    /// The round as it is graded, which is as it is exported.
    pub fn round_under(&self, timing: &Timing) -> Result<Arc<Round>> {
        if timing.closes == self.round.settings.timing.closes {
            return Ok(self.round.clone());
        }
        Ok(Round::parse(&self.round.source.name, &self.document(timing)?.to_string())?.into())
    }

    /// Which of the things that decide a result are otherwise in `other`.
    pub fn differences(&self, other: &Edition) -> Vec<&'static str> {
        let pairs = self.terms().into_iter().zip(other.terms());
        pairs.filter(|(own, other)| own != other).map(|((name, _), _)| name).collect()
    }

    fn terms(&self) -> [(&'static str, String); 4] {
        let Round { puzzles, groups, settings, .. } = &*self.round;
        let keys = puzzles.iter().zip(&self.keys.puzzles);
        let keys = keys.map(|(it, key)| (&it.id, &key.parts, it.chain_grid())).collect_vec();
        let worths = puzzles.iter().map(|it| (it.worth, it.part_credit)).collect_vec();
        let ladders = groups.iter().map(|group| &group.ladder).collect_vec();
        [
            ("keys", format!("{keys:?}")),
            ("points", format!("{worths:?} {ladders:?}")),
            ("timing", format!("{:?}", settings.timing)),
            ("scoring", format!("{:?} {:?}", settings.scoring, settings.bonus)),
        ]
    }
}

/// A file that has been read without a fault, for editing.
pub(crate) fn parse(source: &Source) -> Result<DocumentMut> {
    source.text.parse().map_err(|error: toml_edit::TomlError| {
        Diagnostic::error(error.message(), "report this as a bug").in_file(&source.name).into()
    })
}

/// A round that is not served, as the command line grades it.
pub(crate) fn grade_files(manifest: &Path, files: &Files) -> Result<Leaderboard> {
    let round = Round::read(&fields::load(manifest, None)?)?;
    let intake = Intake::begin(&round, files)?;
    let keys = Keys::from_proofs(&search(
        &round,
        &Plan { skip: &intake.void_puzzles()?, ..Plan::default() },
    ))?;
    let contest = intake.read(&keys)?;
    grade(round.into(), keys.into(), contest.into())
}
