use crate::common::Folder;

fn commands() -> Vec<String> {
    let help = Folder::new().run(&["--help"]).succeeds().stdout;
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names = listed
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next());
    let names: Vec<_> = names.filter(|name| *name != "help").map(str::to_owned).collect();
    assert!(names.len() >= 14, "{names:?}");
    names
}

#[test]
fn each_command_has_an_example_in_its_help() {
    for command in commands() {
        let help = Folder::new().run(&[&command, "--help"]).succeeds().stdout;
        let (_, examples) = help.split_once("Example").unwrap_or_else(|| panic!("{help}"));
        assert!(examples.contains(&format!("gridmark {command}")), "{help}");
    }
}

#[test]
fn each_command_is_in_the_manual_page_the_completions_and_the_reference() {
    let folder = Folder::new();
    let page = folder.run(&["manual"]).succeeds().stdout;
    let scripts = ["bash", "zsh", "fish", "powershell"]
        .map(|shell| folder.run(&["completions", shell]).succeeds().stdout);
    for command in commands() {
        assert!(
            page.contains(&format!(".SH \"GRIDMARK {}\"", command.to_uppercase())),
            "{command}"
        );
        assert!(scripts.iter().all(|script| script.contains(&command)), "{command}");
        assert!(
            include_str!("../../docs/commands.md").contains(&format!("| `{command}")),
            "{command}"
        );
    }
}

#[test]
fn the_schemas_describe_rounds_and_series() {
    let schema = |args| Folder::new().run(args).succeeds().json();
    assert!(schema(&["schema"])["properties"]["puzzle"].is_object());
    assert!(schema(&["schema", "series"])["properties"]["round"].is_object());
}

#[test]
fn wrong_usage_exits_with_2() {
    for args in [&[][..], &["grde"], &["grade"], &["keys", "r.toml", "--timeout", "soon"]] {
        assert_eq!(Folder::new().run(args).code, Some(2), "{args:?}");
    }
}
