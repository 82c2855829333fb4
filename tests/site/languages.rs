//! The site and the papers in another language.

use crate::common::english::english_in;
use crate::common::{Folder, files_under};

const GRID: &str = "grid = '1... ..2. .3.. ...4'\nkey = ['row 2', 'diagonal down']";

/// A made-up championship with something of every kind, whose own words are all Russian.
fn championship(playoff: &str) -> Folder {
    let folder = Folder::new();
    let round = format!(
        "format = 1\ntitle = 'Разминка'\n[timing]\nminutes = 30\nopens = 2026-01-16T12:00:00Z\n[scoring]\nwrong = 1\n\
         [bonus]\nper_minute = 1\nby_place = [3]\n[[group]]\nname = 'Пара'\npuzzles = [1, 2]\npoints = [4, 1]\n\
         [[puzzle]]\nid = 1\n{GRID}\n[[puzzle]]\nid = 2\n{GRID}\n[[puzzle]]\nid = 4\npoints = 1\nanswer = '7'\n\
         [[puzzle]]\nid = 3\nkind = 'chains'\npoints = {{ per_cell = 1, over = 2 }}\ngrid = '1234 3412 2143 4321'\n"
    );
    let answers = "contestant,time,1,2,3\nаня,2026-01-16T12:10:00Z,3421 1414,3421 1414,2x12\n\
        боря,2026-01-16T12:20:00Z,1243 1414,3421 1413,2x11\nвера,2026-01-16T13:20:00Z,3421 1414,,\n\
        x@example.org,2026-01-16T12:20:00Z,4312 1414,3421,\nглеб,2026-01-16T12:20:00Z,1,,\n";
    let roster = "contestant,country,team,category,official\nаня,РОС,Север,юниоры;дамы,yes\nборя,РОС,Север,,yes\n\
        вера,ЧЕХ,Юг,дамы,no\nx@example.org,ЧЕХ,Юг,,yes\nглеб,ЧЕХ,Юг,,yes\n";
    let rulings = "contestant,puzzle,action,value,reason\n,4,void,,Опечатка\nглеб,,disqualify,,Подсказка\n\
        боря,,adjust,1,Шум\n,1A,accept,1111,Верно\n";
    let series = format!(
        "format = 1\ntitle = 'Кубок'\nlanguage = 'ru'\nroster = 'roster.csv'\n\
         [[round]]\nid = 1\nmanifest = 'round.toml'\nsubmissions = 'a.csv'\nrulings = 'r.csv'\nweight = 2\n\
         [[round]]\nid = 2\nscores = 's.csv'\n[[round]]\nid = 3\nscores = 't.csv'\nteams = true\n\
         [total]\nbest = 1\nnormalise = {{ winner = 100 }}\ntie_break = ['fewer-rounds', 'best-rounds']\n\
         [teams]\nby = 'team'\nbest = 2\nsize = 2\n[[playoff]]\nid = 'финал'\nqualify = 2\nstagger = {{ seconds = 60 }}\n{playoff}"
    );
    folder
        .write("round.toml", round)
        .write("a.csv", answers)
        .write("roster.csv", roster)
        .write("r.csv", rulings);
    folder
        .write("s.csv", "contestant,total\nаня,5\nборя,4\n")
        .write("t.csv", "contestant,total\nСевер,5\nЮг,4\n");
    folder
        .write("f.csv", "contestant,solved,elapsed\nаня,1,0:10:00\nборя,1,0:11:00\n")
        .write("series.toml", series);
    folder
}

#[test]
fn no_english_is_left_on_a_russian_site_or_paper() {
    for (playoff, papers) in
        [("", &["starts", "slips"][..]), ("results = 'f.csv'", &["certificates"])]
    {
        let folder = championship(playoff);
        let run = folder.run(&["publish", "series.toml", "--to", "out", "--reveal"]).succeeds();
        assert!(run.stderr.contains("Published"), "the organiser is spoken to in English");
        for paper in papers {
            folder
                .run(&["print", paper, "series.toml", "-o", &format!("out/{paper}.html")])
                .succeeds();
        }
        let files = files_under(&folder.path("out"));
        let pages = files
            .iter()
            .filter(|it| it.0.extension().is_some_and(|end| end == "html" || end == "svg"));
        assert!(pages.clone().count() > 15);
        for (name, page) in pages {
            assert_eq!(english_in(str::from_utf8(page).unwrap()), [""; 0], "{name:?}");
        }
        assert!(
            folder
                .read("out/round-1/results.csv")
                .contains("rank,official_rank,contestant,country")
        );
    }
}
