//! The instruction booklet: each puzzle's rules and example, and nothing of its own grid.

use minijinja::{Value, context};

use super::sheet::{self, Sheet};
use super::{Booklet, Extras, cover, page, svg, words};
use crate::base::diagnostic::{Diagnostic, Result, every};
use crate::base::language::say;
use crate::keys::Proofs;
use crate::output::html::safe;
use crate::output::words::heading;
use crate::puzzle::drawing::Role;
use crate::round::{Group, Link};

/// The page, and warnings about what it lacks. `proofs` are those of the round's examples.
pub(crate) fn instructions(book: &Booklet, proofs: &Proofs) -> Result<(String, Vec<Diagnostic>)> {
    let (round, homes) = (book.round, page::homes(book));
    let (mut warnings, mut parts) = (Vec::new(), Vec::new());
    let examples = every(round.puzzles.iter().map(|it| example(book, it.example, proofs)))?;
    let each: Vec<_> = (0..round.puzzles.len()).map(|index| rules(book, index)).collect();
    let mut introduced: Vec<&Group> = Vec::new();
    for ((index, puzzle), example) in round.puzzles.iter().enumerate().zip(examples) {
        let Rules { mut words, said, is_whole } = each[index].clone();
        if !is_whole {
            words.push(say!(book.language, "more-clues"));
            let cause = format!(
                "puzzle {}: the instructions leave out words that would give its clues away",
                puzzle.id
            );
            let hint = "give it a `text` that says its rules in general";
            warnings.extend(
                puzzle.grid.iter().map(|_| Diagnostic::warning(&cause, hint).at(&puzzle.span)),
            );
        }
        let group =
            homes[index].filter(|&it| !introduced.iter().any(|&seen| std::ptr::eq(seen, it)));
        introduced.extend(group);
        let common = homes[index].map(|it| common_rules(&each, it)).unwrap_or_default();
        words.retain(|it| !common.contains(it));
        let heading = book.language.say(&heading(puzzle));
        if puzzle.is_chains() && example.is_none() {
            words.extend(book.say(words::answer(round, puzzle, None)));
        }
        let example = example.map(|(sheet, solved)| {
            // What the example has that the puzzle has not, such as another size or its own clues.
            let own = sheet.rules.iter().filter(|it| !said.contains(it)).chain(&sheet.notes);
            let art = |art: Option<&_>| art.map(|art| safe(svg::bare(art, &heading).text));
            context! {
                words => own.collect::<Value>(),
                art => art(sheet.art.first()),
                solution => art(solved.art.last().filter(|it| it.file.is_none())),
                is_large => sheet.art.iter().any(|art| !art.fits_half_a_page()),
                asks => sheet.answer.clone(),
                key => solved.answer,
            }
        });
        parts.push(context! {
            group => group.map(|it| context! { name => &it.name, words => [group_words(book, it), common].concat() }),
            heading,
            points => book.language.say(&words::points(round, puzzle)),
            words,
            example,
        });
    }
    if round.examples.is_none() {
        let cause = "no puzzle has an example, so the instructions have rules and points alone";
        let hint = "add a `[puzzle.example]` with a `grid` below each puzzle";
        warnings.push(Diagnostic::warning(cause, hint).in_file(&round.source.name));
    }
    let content = context! { cover => cover::cover(book, &[])?, parts, is_instructions => true, has_examples => round.examples.is_some() };
    Ok((page::render(book, "instructions.html", content)?, warnings))
}

/// An example as it is set, and solved.
fn example(
    book: &Booklet,
    index: Option<usize>,
    proofs: &Proofs,
) -> Result<Option<(Sheet, Sheet)>> {
    let Some((examples, index)) = book.round.examples.as_ref().zip(index) else { return Ok(None) };
    let Some(proof) = &proofs.puzzles[index] else { return Ok(None) };
    let sheet = |extras| Sheet::new(&Booklet::new(examples, book.language), index, &extras);
    Ok(Some((sheet(Extras::default())?, sheet(Extras::proven(examples, index, proof, true))?)))
}

#[derive(Clone)]
struct Rules {
    /// They give no clue away.
    words: Vec<String>,
    /// The sentences that they hold or stand in for.
    said: Vec<String>,
    /// Whether no rule had to be left out.
    is_whole: bool,
}

fn rules(book: &Booklet, index: usize) -> Rules {
    let puzzle = &book.round.puzzles[index];
    let text = puzzle.text.iter().flat_map(|text| words::paragraphs(text));
    let Some(grid) = &puzzle.grid else {
        // With no grid and no picture, its text may be the puzzle itself.
        let words: Vec<_> = text.filter(|_| puzzle.picture.is_some()).collect();
        let is_whole = !words.is_empty() || puzzle.example.is_some();
        return Rules { words, said: Vec::new(), is_whole };
    };
    let (mut drawing, _) = sheet::draw(book, index, grid, &Extras::default());
    drawing.hides_numbers = true;
    let (general, clues): (Vec<_>, Vec<_>) =
        drawing.finish().sentences.into_iter().partition(|it| is_general(it.1));
    let said = book.say(general.iter().map(|it| it.0.clone()));
    let general = general.into_iter().filter(|it| !sheet::is_replaced(puzzle, it.1));
    let words = text.chain(book.say(general.map(|it| it.0))).collect();
    Rules { words, said, is_whole: clues.is_empty() || puzzle.text.is_some() }
}

/// What every puzzle of a group would say.
fn common_rules(rules: &[Rules], group: &Group) -> Vec<String> {
    let each = group.puzzles.iter().map(|&index| rules[index].words.clone());
    each.reduce(|all, own| all.into_iter().filter(|it| own.contains(it)).collect())
        .unwrap_or_default()
}

fn is_general(role: Role) -> bool {
    matches!(role, Role::Sign | Role::Condition)
}

/// What ties a group together, and the rules of its pool without their cells.
fn group_words(book: &Booklet, group: &Group) -> Vec<String> {
    let mut words = book.say(words::link(book.round, group));
    let grid = group.puzzles.first().and_then(|&index| book.round.puzzles[index].grid.as_ref());
    if let (Some(Link::Pool(pool)), Some(grid)) = (&group.link, grid) {
        for entry in pool.sorted().into_iter().filter(|_| !pool.is_of_values) {
            let sentences = sheet::draw_entry(pool, 0, entry, grid).sentences;
            let general =
                book.say(sentences.into_iter().filter(|it| is_general(it.1)).map(|it| it.0));
            words.extend(
                (!general.is_empty())
                    .then(|| format!("{}. {}", pool.names[entry], general.join(" "))),
            );
        }
    }
    words
}
