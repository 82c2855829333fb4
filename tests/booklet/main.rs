//! `gridmark booklet`.

#[path = "../common/mod.rs"]
mod common;

mod faulty;
mod pages;
mod rules;

use common::Folder;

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

/// The x and y of each piece of text in an SVG that reads `text`, in hundredths of a cell.
fn places(svg: &str, text: &str) -> Vec<(f64, f64)> {
    let place = |line: &str| {
        let quoted: Vec<_> = line.split('"').collect();
        (quoted[1].parse().unwrap(), quoted[3].parse().unwrap())
    };
    svg.lines().filter(|line| line.ends_with(&format!(">{text}</text>"))).map(place).collect()
}
