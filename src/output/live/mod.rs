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
        "codes.html"
    ])
});

pub(crate) fn page(template: &str, content: Value) -> Result<String, minijinja::Error> {
    TEMPLATES.get_template(template)?.render(content)
}

pub(crate) fn asset(name: &str) -> Option<String> {
    match name {
        "live.css" => Some([html::STYLE, site::STYLE, include_str!("assets/live.css")].concat()),
        "live.js" => Some(include_str!("assets/live.js").into()),
        "play.js" => Some(include_str!("assets/play.js").into()),
        _ => None,
    }
}
