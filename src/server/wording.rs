//! Messages that were written for the command line, in words for someone who has never seen one.

/// Leaves out each clause that names an option or a command, and puts names in quotation marks.
pub(super) fn plain(text: &str) -> String {
    let text = without(text, command_word);
    let mut marks = ['“', '”'].into_iter().cycle();
    let is_paired = text.matches('`').count().is_multiple_of(2);
    text.chars()
        .map(|c| if c == '`' && is_paired { marks.next().unwrap_or(c) } else { c })
        .collect()
}

/// For a page that shows no file's text: it also leaves out how such a text is written.
pub(super) fn for_a_form(text: &str) -> String {
    let mut text = text.to_owned();
    for table in ["timing", "scoring", "bonus", "defaults"] {
        text = text
            .replace(&format!("under [{table}], "), "")
            .replace(&format!(" under [{table}]"), "");
    }
    let syntax = |text: &str| {
        let signs = [" = ", "`[", " [", " quotes", " after the file"];
        signs.iter().filter_map(|it| text.find(it)).min()
    };
    without(&text, syntax)
}

/// Without its folders, which are the computer's business.
pub(super) fn file_name(path: &str) -> String {
    path.rsplit(['/', '\\']).next().unwrap_or(path).into()
}

/// `find` gives a place in the next clause to leave out.
fn without(text: &str, find: fn(&str) -> Option<usize>) -> String {
    let mut text = text.to_owned();
    while let Some(at) = find(&text) {
        let marks = ["; ", ";\n", ": ", ". ", ", or "];
        let start = marks.iter().filter_map(|it| text[..at].rfind(it)).max().unwrap_or(0);
        let end = ["; ", ". "].iter().filter_map(|it| text[at..].find(it)).min();
        let end = end.map_or(text.trim_end_matches('.').len(), |it| at + it);
        text.replace_range(start..end.max(at + 1), "");
        text = text.trim_start_matches([';', '.', ' ']).to_owned();
    }
    text
}

fn command_word(text: &str) -> Option<usize> {
    let is_option = |&(at, _): &(usize, _)| {
        text[at + 2..].starts_with(|c: char| c.is_ascii_lowercase())
            && (at == 0 || text[..at].ends_with([' ', '`', '\n']))
    };
    let option = text.match_indices("--").find(is_option).map(|it| it.0);
    option.into_iter().chain(text.find("`gridmark ")).min()
}

#[test]
fn a_clause_about_the_command_line_is_left_out() {
    for (text, words) in [
        ("check the headers, or name one with --column", "check the headers"),
        ("1 column holding a key. Say what it is with --column.", "1 column holding a key."),
        ("`gridmark check` shows it; mend `key`", "mend “key”"),
        (
            "it holds a key: read it with --column 1=\"A\", or leave it out with --column x",
            "it holds a key",
        ),
        ("use --timeout", ""),
        ("Anne--marie sent 1--2", "Anne--marie sent 1--2"),
    ] {
        assert_eq!(plain(text), words);
    }
    assert_eq!(for_a_form("set `opens` under [timing]; write it as `a = 1`"), "set `opens`");
}
