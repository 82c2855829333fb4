//! `[booklet]`.

use crate::{CLASSIC, draw, round};

const COVER: &str = "[booklet]\nlogo = 'art\\logo.svg'\ntext = \"One <b>.\\n\\nTwo.\"\nlink = 'https://example.org/?a&b'\nname_box = true\n";

#[test]
fn the_cover_has_the_logo_text_and_link_and_only_the_puzzles_have_a_name_box() {
    let folder = round(&format!("{COVER}{CLASSIC}"));
    folder.write("art/logo.svg", "<svg/>");
    for (options, has_box) in
        [(&[][..], true), (&["--solutions"], false), (&["--instructions"], false)]
    {
        let page = draw(&folder, "b.html", options);
        for part in [
            "<img src=\"data:image/svg+xml",
            "<p>One &lt;b&gt;.</p>\n<p>Two.</p>",
            "href=\"https://example.org/?a&amp;b\"",
        ] {
            assert!(page.contains(part), "{part}");
        }
        assert_eq!(
            page.contains(
                "<span>Name</span><span>Number</span><span>Time</span><span>Points</span>"
            ),
            has_box
        );
    }
    assert!(!draw(&round(CLASSIC), "b.html", &[]).contains("<span>Number"));
}

#[test]
fn a_lost_logo_and_a_link_that_is_no_web_address_are_refused() {
    let booklet = ["booklet", "round.toml", "-o", "b.html"];
    round(&format!("{COVER}{CLASSIC}"))
        .run(&booklet)
        .refuses(&["logo.svg does not exist", "round.toml:4"]);
    round(&format!("[booklet]\nlink = 'javascript:run()'\n{CLASSIC}"))
        .run(&booklet)
        .refuses(&["web address"]);
}
