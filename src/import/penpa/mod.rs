//! The format of Penpa+. It is a drawing program, so no field states a rule: a drawing with a
//! usual meaning becomes that rule with a remark, and any other becomes a mark.

mod cages;
mod lattice;
mod lines;
mod signs;

use itertools::Itertools;
use lattice::Lattice;
use serde_json::Value;

use super::draft::{Draft, unsupported};
use super::json::{self, list, text};
use super::{Refusal, damaged, refusal};
use crate::puzzle::drawing::Colour;

/// The letters that follow `z` in a link, and the names that they stand for.
const LETTERS: &str = "9QAGMSLEWCNYPBRU81F2T3D05467_";
const NAMES: &str = "qa pu_q pu_a grid edit_mode surface line lineE wall cage number symbol special \
    board command_redo command_undo command_replay numberS freeline freelineE thermo arrows \
    direction squareframe polygon deletelineE killercages nobulbthermo __a";

/// The puzzle's drawing, while it is read into a draft.
struct Reader<'a> {
    draft: Draft,
    lattice: Lattice,
    drawing: &'a Value,
    /// The setter's own colours, under the same keys as the drawing.
    colours: Value,
}

/// `is_copy` is for a link that some solver saved, whose entries are no answer.
pub(super) fn read(packed: &str, answer: Option<&str>, is_copy: bool) -> Result<Draft, Refusal> {
    let text = lengthened(packed);
    let lines: Vec<_> = text.splitn(20, '\n').collect();
    let line = |number: usize| lines.get(number).map_or(Ok(Value::Null), |line| json_line(line));
    let header: Vec<_> = lines[0].splitn(100, ',').collect();
    check_header(&header)?;
    let drawing = line(3)?;
    let lattice = Lattice::new(header[1], header[2]).filter(|_| drawing.is_object());
    let lattice = lattice.ok_or_else(|| damaged("it has no grid"))?;
    let entered = match answer {
        Some(answer) => stated_answer(&json::parse(answer)?),
        None if is_copy => Vec::new(),
        None => entered_answer(&line(4)?),
    };
    let known = entered.iter().map(|entry| entry.0).collect_vec();
    let draft = lattice.blank_draft(&line(5)?, &drawing["lineE"], &known)?;
    let has_colours = lines.get(13).is_some_and(|line| line.trim() == "1");
    let colours = if has_colours { line(14)? } else { Value::Null };
    let mut reader = Reader { draft, lattice, drawing: &drawing, colours };
    read_notes(&mut reader.draft, &header);
    reader.read_clues(&entered)?;
    reader.state_solution(&entered);
    Ok(reader.draft)
}

fn lengthened(text: &str) -> String {
    let (mut long, mut rest) = (String::new(), text.chars().peekable());
    while let Some(c) = rest.next() {
        let code =
            rest.next_if(|&next| c == 'z' && (LETTERS.contains(next) || "ZO".contains(next)));
        match code.map(|code| (code, LETTERS.chars().zip(NAMES.split(' ')).find(|it| it.0 == code)))
        {
            Some((_, Some((_, name)))) => long.extend(["\"", name, "\""]),
            Some(('O', _)) => long.push_str("null"),
            _ => long.push(c),
        }
    }
    long
}

fn json_line(line: &str) -> Result<Value, Refusal> {
    if line.trim().is_empty() { Ok(Value::Null) } else { json::parse(line) }
}

fn check_header(header: &[&str]) -> Result<(), Refusal> {
    let hint = "open it in Penpa+, and make a new link";
    match header {
        [kind, ..] if kind.starts_with(|c: char| c.is_ascii_digit()) => {
            Err(refusal("this link is from the first version of Penpa, which is not read", hint))
        }
        ["square" | "sudoku", _, _, _, "0", "1", "1", ..] => Ok(()),
        ["square" | "sudoku", _, _, _, _, _, _, ..] => Err(refusal(
            "this Penpa+ puzzle is shown turned or mirrored, so its rows and columns are in doubt",
            "turn it back in Penpa+, under Transform, and make a new link",
        )),
        [kind, _, _, _, _, _, _, ..] if kind.len() < 30 => {
            Err(unsupported(&format!("a `{kind}` grid")))
        }
        _ => Err(damaged("it has no grid")),
    }
}

fn read_notes(draft: &mut Draft, header: &[&str]) {
    let field = |at: usize| header.get(at).copied().unwrap_or_default();
    let named = |at, name| field(at).trim_start_matches(name).replace("%2C", ",").trim().to_owned();
    (draft.title, draft.author) = (named(15, "Title:"), named(16, "Author:"));
    // A comma in the source's address moves the rules, which stand before the border's switch.
    let switch = (19..header.len()).find(|&at| matches!(field(at), "ON" | "OFF")).unwrap_or(19);
    let codes = [("%2C", ","), ("%2D", "\n"), ("%2E", "&"), ("%2F", "=")];
    let rules =
        codes.iter().fold(field(switch - 1).to_owned(), |text, it| text.replace(it.0, it.1));
    draft.text = without_markup(&rules).trim().to_owned();
    draft.remark(
        "Penpa+ states no rules: add any that are only in words, such as antiknight, or that all \
         dots are given.",
    );
}

/// Rules may hold HTML, and as well a `<` that means less than.
fn without_markup(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let tag = piece.split_once('>').map(|(tag, rest)| (tag.trim_matches(['/', ' ']), rest));
        let name = tag.and_then(|(tag, _)| tag.split([' ', '/']).next()).unwrap_or_default();
        let is_among = |names: &str| names.split(' ').any(|it| it.eq_ignore_ascii_case(name));
        match tag {
            Some((_, rest)) if is_among("br p div li ul ol h1 h2 h3 hr") => {
                plain.extend(["\n", rest])
            }
            Some((_, rest)) if is_among("a b i u em strong span font sup sub small img") => {
                plain += rest
            }
            _ => plain.extend(["<", piece]),
        }
    }
    let plain = plain.replace("&nbsp;", " ");
    quick_xml::escape::unescape(&plain).map_or_else(|_| plain.clone(), String::from)
}

/// Points and digits. The usual check has six lists, and the fifth is of numbers. An "any of" check
/// has fewer, and its numbers are told by their form: no point is as low as a digit.
fn stated_answer(lists: &Value) -> Vec<(usize, String)> {
    let entry = |entry: &Value| {
        let (point, digit) = entry.as_str()?.split_once(',')?;
        let is_digit = digit.chars().count() == 1 || matches!(digit.parse(), Ok(10..=16_u8));
        Some((point.parse().ok()?, digit.to_owned())).filter(|_| is_digit)
    };
    let lists = if list(lists).len() == 6 { &list(lists)[4..5] } else { list(lists) };
    lists.iter().flat_map(list).filter_map(entry).collect()
}

/// What the setter entered in solution mode.
fn entered_answer(drawing: &Value) -> Vec<(usize, String)> {
    let is_digit = |entry: &Value| entry[1] != 1 && matches!(&*text(&entry[2]), "1" | "10");
    points(&drawing["number"])
        .filter(|it| is_digit(it.1))
        .map(|it| (it.0, text(&it.1[0])))
        .collect()
}

/// The entries of a field that is keyed by points.
fn points(field: &Value) -> impl Iterator<Item = (usize, &Value)> {
    let entries = field.as_object().into_iter().flatten();
    entries.filter_map(|(point, entry)| Some((point.parse().ok()?, entry)))
}

/// The entries of a field that is keyed by two points, the lower first.
fn segments(field: &Value) -> impl Iterator<Item = ([usize; 2], &Value)> {
    field.as_object().into_iter().flatten().filter_map(|(ends, style)| {
        let (a, b) = ends.split_once(',')?;
        let (a, b) = (a.parse::<usize>().ok()?, b.parse().ok()?);
        Some(([a.min(b), a.max(b)], style))
    })
}

impl Reader<'_> {
    fn read_clues(&mut self, entered: &[(usize, String)]) -> Result<(), Refusal> {
        let givens = self.givens();
        self.draft.from_zero = givens.iter().chain(entered).any(|(_, digit)| digit == "0");
        for (point, digit) in givens {
            if let Some(cell) = self.lattice.cell(&self.draft, point) {
                self.draft.restrict("given", cell, [digit]);
            }
        }
        self.read_cages()?;
        self.read_lines()?;
        self.read_signs()
    }

    fn givens(&self) -> Vec<(usize, String)> {
        let numbers = points(&self.drawing["number"]).filter(|it| self.is_given(it.0, it.1));
        numbers.map(|(point, entry)| (point, text(&entry[0]))).collect()
    }

    fn is_given(&self, point: usize, number: &Value) -> bool {
        self.lattice.cell(&self.draft, point).is_some()
            && number[1] == 1
            && matches!(&*text(&number[2]), "1" | "10")
            && !text(&number[0]).is_empty()
    }

    /// The answer leaves the givens out.
    fn state_solution(&mut self, entered: &[(usize, String)]) {
        let mut digits = vec![String::new(); self.draft.board.cells().len()];
        for (point, digit) in self.givens().iter().chain(entered) {
            if let Some(cell) = self.lattice.cell(&self.draft, *point) {
                digits[self.draft.board.index(cell)].clone_from(digit);
            }
        }
        if !entered.is_empty() {
            self.draft.state_solution(&digits.join(","));
        }
    }

    /// The setter's own colour for an entry of a field.
    fn own_colour(&self, field: &str, key: &str) -> Option<Colour> {
        let colours = &self.colours[field];
        Colour::parse(&text(
            key.parse::<usize>().ok().and_then(|at| colours.get(at)).unwrap_or(&colours[key]),
        ))
    }
}
