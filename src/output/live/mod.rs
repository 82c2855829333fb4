//! The templates, style and script of the server's own pages.

use std::sync::LazyLock;

use minijinja::{Environment, Value};

use super::{html, site};

macro_rules! templates {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("templates/", $name)))),*] };
}

static TEMPLATES: LazyLock<Environment> = LazyLock::new(|| {
    html::templates(&templates![
        "page.html",
        "parts.html",
        "refused.html",
        "home.html",
        "login.html",
        "welcome.html",
        "instructions.html",
        "play.html",
        "card.html",
        "judge.html",
        "tables.html",
        "ruling.html",
        "desk.html",
        "people.html",
        "codes.html",
        "marks.html",
        "playoffs.html",
        "hall.html",
        "desk/boxes.html",
        "desk/cures.html",
        "desk/new.html",
        "desk/settings.html",
        "desk/round-settings.html",
        "desk/puzzles.html",
        "desk/answers.html",
        "desk/standings.html",
        "desk/downloads.html"
    ])
});

pub(crate) fn page(template: &str, content: Value) -> Result<String, minijinja::Error> {
    TEMPLATES.get_template(template)?.render(content)
}

pub(crate) fn asset(name: &str) -> Option<String> {
    match name {
        "live.css" => Some(
            [
                html::STYLE,
                site::STYLE,
                include_str!("assets/live.css"),
                include_str!("assets/desk.css"),
            ]
            .concat(),
        ),
        "live.js" => Some(include_str!("assets/live.js").into()),
        "play.js" => Some(include_str!("assets/play.js").into()),
        "desk.js" => Some(include_str!("assets/desk.js").into()),
        "editor.js" => Some(include_str!("assets/editor.js").into()),
        "proof.js" => Some(include_str!("assets/proof.js").into()),
        "draft.js" => Some(include_str!("assets/draft.js").into()),
        "board.js" => Some(include_str!("assets/board.js").into()),
        "clues.js" => Some(include_str!("assets/clues.js").into()),
        "marks.js" => Some(include_str!("assets/marks.js").into()),
        "hall.js" => Some(include_str!("assets/hall.js").into()),
        "editor.css" => Some(include_str!("assets/editor.css").into()),
        "hall.css" => Some(include_str!("assets/hall.css").into()),
        "round.schema.json" => Some(crate::round::schema::round()),
        _ => None,
    }
}

/// A link as a picture for a phone's camera. `None` if it is too long for one.
pub(crate) fn qr_code(link: &str) -> Option<Value> {
    let code = qrcodegen::QrCode::encode_text(link, qrcodegen::QrCodeEcc::Medium).ok()?;
    let squares = itertools::iproduct!(0..code.size(), 0..code.size());
    let dark = squares.filter(|&(y, x)| code.get_module(x, y));
    let path: String = dark.map(|(y, x)| format!("M{x} {y}h1v1h-1z")).collect();
    // A reader needs four light squares all round.
    let side = code.size() + 8;
    Some(html::safe(format!(
        "<svg class=\"qr\" viewBox=\"-4 -4 {side} {side}\" shape-rendering=\"crispEdges\" aria-hidden=\"true\">\
         <path d=\"M-4 -4h{side}v{side}h-{side}z\" fill=\"#fff\"/><path d=\"{path}\"/></svg>"
    )))
}
