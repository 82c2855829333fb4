//! `gridmark booklet`.

#[path = "../common/mod.rs"]
mod common;

mod boards;
mod cover;
mod faulty;
mod instructions;
mod languages;
mod marks;
mod own;
mod pages;
mod rules;

use common::Folder;
use snapbox::Data;

/// A puzzle with one solution, whose second row is 3421.
const CLASSIC: &str =
    "[[puzzle]]\nid = 1\npoints = 10\nkey = ['row 2']\ngrid = '1... ..2. .3.. ...4'\n";

fn round(puzzles: &str) -> Folder {
    let folder = Folder::new();
    folder.write("round.toml", format!("format = 1\ntitle = 'Club round'\n{puzzles}"));
    folder
}

/// What `booklet` writes to `output` for the folder's `round.toml`.
#[track_caller]
fn draw(folder: &Folder, output: &str, options: &[&str]) -> String {
    folder.run(&[&["booklet", "round.toml", "--output", output], options].concat()).succeeds();
    folder.read(output)
}

/// The paragraphs under a picture.
fn words(svg: &str) -> Vec<&str> {
    svg.lines()
        .filter_map(|line| line.strip_prefix("<g><title>")?.strip_suffix("</title>"))
        .collect()
}

/// The examples on a page of the manual, each as a puzzle.
fn examples_in(page: &str) -> Vec<String> {
    let page = std::fs::read_to_string(common::shipped(page)).unwrap();
    let head = "[[puzzle]]\nid = \"1\"\npoints = 10\nkey = [\"row 1\"]";
    page.split("```toml")
        .skip(1)
        .map(|rest| format!("{head}{}", rest.split("```").next().unwrap()))
        .collect()
}

/// The puzzle is proven, and the picture in the manual is what the program draws.
#[track_caller]
fn assert_drawn_as(puzzle: &str, picture: &str) {
    let folder = round(puzzle);
    folder.run(&["check", "round.toml"]).succeeds();
    let path = common::shipped(&format!("docs/{picture}.svg"));
    let picture = Data::read_from(path.as_ref(), Some(snapbox::data::DataFormat::Text));
    snapbox::assert_data_eq!(draw(&folder, "1.svg", &["--puzzle", "1"]), picture.raw());
}

/// The x and y of each piece of text in an SVG that reads `text`, in hundredths of a cell.
fn places(svg: &str, text: &str) -> Vec<(f64, f64)> {
    let place = |line: &str| {
        let quoted: Vec<_> = line.split('"').collect();
        (quoted[1].parse().unwrap(), quoted[3].parse().unwrap())
    };
    svg.lines().filter(|line| line.ends_with(&format!(">{text}</text>"))).map(place).collect()
}
