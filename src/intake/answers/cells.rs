//! What the cells of `puzzle` and `mark` columns mean, worked out once for each distinct text.

use foldhash::HashMap;

use crate::intake::Mark;
use crate::intake::columns::Vocabulary;
use crate::intake::texts::Texts;
use crate::intake::values::read_mark;
use crate::keys::Keys;
use crate::round::Target;

pub(super) struct Cells<'a> {
    vocabulary: &'a Vocabulary<'a>,
    keys: &'a Keys,
    puzzle_texts: Texts,
    /// What each of `puzzle_texts` names.
    targets: Vec<Option<Target>>,
    mark_texts: Texts,
    /// For a puzzle and one of `mark_texts`, the mark's number or why it cannot stand.
    marks: HashMap<(u16, u32), Result<u32, String>>,
    mark_numbers: HashMap<Mark, u32>,
}

impl<'a> Cells<'a> {
    pub fn new(vocabulary: &'a Vocabulary<'a>, keys: &'a Keys) -> Self {
        Cells {
            vocabulary,
            keys,
            puzzle_texts: Texts::default(),
            targets: Vec::new(),
            mark_texts: Texts::default(),
            marks: HashMap::default(),
            mark_numbers: HashMap::default(),
        }
    }

    #[inline]
    pub fn target(&mut self, text: &str) -> Option<Target> {
        let index = self.puzzle_texts.add(text) as usize;
        if index == self.targets.len() {
            self.targets.push(self.vocabulary.labels.find(text));
        }
        self.targets[index]
    }

    /// The mark's index in `distinct`, to which it is added if it is new.
    pub fn mark(
        &mut self,
        target: Target,
        text: &str,
        distinct: &mut Vec<Mark>,
    ) -> Result<u32, String> {
        if target.part.is_some() {
            return Err("a mark is for a whole puzzle".into());
        }
        let puzzle = usize::from(target.puzzle);
        let read = || {
            let worth = self.vocabulary.round.puzzles[puzzle].worth;
            let mark = read_mark(text, worth, self.keys.puzzles[puzzle].points)?;
            Ok(*self.mark_numbers.entry(mark).or_insert_with(|| {
                distinct.push(mark);
                distinct.len() as u32 - 1
            }))
        };
        self.marks.entry((target.puzzle, self.mark_texts.add(text))).or_insert_with(read).clone()
    }
}
