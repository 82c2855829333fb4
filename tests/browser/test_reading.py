"""What a reader can see and find on a season's site, at each width. Everyone is made up.

usage: python3 tests/browser/test_reading.py PROGRAM
"""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from browser import launch
from playwright.sync_api import Browser, Page, expect, sync_playwright

NAMES = (
    "Sæunn Þórðardóttir",
    "Léa Lebœuf",
    "Sean O’Brien",
    "Maximiliane-Alexandra Wolfeschlegelsteinhausen",
    "Guest Example",
    "Aaron Cheat",
    "ada.wren@@example.org",
)
GRID = 'grid = "1... ..2. .3.. ...4"\nkey = ["row 2"]\n'
FILES = {
    "round.toml": 'format = 1\ntitle = "Twenty"\n'
    + "".join(f"[[puzzle]]\nid = {id}\npoints = 125\n{GRID}" for id in range(1, 21)),
    "answers.csv": "contestant,puzzle,answer\n"
    + "".join(
        f"c{n},{id},{3421 if id > n else 3412}\n"
        for n in range(len(NAMES))
        for id in range(1, 21)
    ),
    "roster.csv": "contestant,name,country,team,category,official\n"
    + "".join(
        f"c{n},{name},ISL,Team {n % 2},Under 18;Women,{'no' if n == 4 else 'yes'}\n"
        for n, name in enumerate(NAMES)
    ),
    "rulings.csv": "contestant,puzzle,action,value,reason\nc5,,disqualify,,Had help\n",
    "scores.csv": "contestant,total\nc0,1\n",
    "season.toml": """format = 1
title = "League"
roster = "roster.csv"
[teams]
by = "team"
best = 2
[[round]]
id = 1
manifest = "round.toml"
submissions = "answers.csv"
rulings = "rulings.csv"
[[round]]
id = 2
scores = "scores.csv"
""",
}
ROUND = "round-1/index.html"


class Reading(unittest.TestCase):
    program: Path
    site: Path
    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory())).resolve()
        for name, text in FILES.items():
            (folder / name).write_text(text, encoding="utf-8")
        command = [
            str(cls.program),
            "publish",
            "season.toml",
            "--reveal",
            "--to",
            "site",
        ]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        cls.site = folder / "site"
        cls.browser = launch(cls.enterClassContext(sync_playwright()))
        cls.addClassCleanup(cls.browser.close)

    def open(self, name: str, width: int = 1280, scripts: bool = True) -> Page:
        page = self.browser.new_page(java_script_enabled=scripts)
        self.enterContext(page).set_viewport_size({"width": width, "height": 1400})
        page.goto((self.site / name).as_uri())
        return page

    def found(self, page: Page, typed: str) -> list[str]:
        page.locator("[type=search]").fill(typed)
        return page.locator("td.name > a").all_text_contents()

    def test_name_and_total_are_in_view_at_every_width(self) -> None:
        for name in (ROUND, "index.html", "teams.html"):
            for scripts in (True, False):
                page = self.open(name, scripts=scripts)
                for width in (360, 480, 736, 740, 800, 900, 1024, 1280, 1920):
                    page.set_viewport_size({"width": width, "height": 1400})
                    for cell in page.locator("td.name, td.total").all():
                        expect(cell).to_be_in_viewport(ratio=0.98)

    def test_with_all_columns_they_stay_while_the_puzzles_scroll(self) -> None:
        page = self.open(ROUND, width=800)
        expect(page.locator("[data-column='puzzle 20']")).to_be_hidden()
        expect(page.locator(".legend")).to_be_hidden()
        page.locator(".all-columns input").check()
        page.locator("[data-column='puzzle 12']").scroll_into_view_if_needed()
        for column in ("contestant", "total"):
            expect(page.locator(f"[data-column={column}]")).to_be_in_viewport(
                ratio=0.98
            )
        expect(page.locator(".legend")).to_have_text("x wrong")
        page.reload()
        expect(page.locator(".all-columns input")).to_be_checked()

    def test_plain_letters_find_every_name(self) -> None:
        page = self.open(ROUND)
        for typed, at in (
            ("saeunn", 0),
            ("thordardottir", 0),
            ("leboeuf", 1),
            ("o'brien", 2),
            ("OBrien", 2),
            ("O’Brien", 2),
            ("maximiliane alexandra", 3),
        ):
            self.assertEqual(self.found(page, typed), [NAMES[at]], typed)

    def test_a_search_matches_only_what_is_shown(self) -> None:
        self.assertEqual(
            len(self.found(self.open("index.html"), "isl")), len(NAMES) - 1
        )
        self.assertEqual(self.found(self.open("index.html", width=360), "isl"), [])
        self.assertEqual(self.found(self.open("index.html"), "wren"), [])

    def test_the_disqualified_stay_last_in_any_order(self) -> None:
        page = self.open(ROUND)
        for column in ("contestant", "contestant", "total", "total", "rank", "rank"):
            page.locator(f"[data-column={column}]").click()
            expect(page.locator("td.name > a").last).to_have_text("Aaron Cheat")

    def test_categories_are_readable_and_a_phone_marks_the_unofficial(self) -> None:
        expect(self.open("index.html").get_by_text("Under 18, Women")).to_have_count(
            len(NAMES) - 1
        )
        marked = self.open("index.html", width=360).locator("td:has(.badge)")
        expect(marked).to_have_text("Guest Example unofficial")
        expect(marked.locator(".badge")).to_be_in_viewport()

    def test_a_phone_shows_the_members_who_count_with_links(self) -> None:
        for width in (360, 1280):
            page = self.open("teams.html", width)
            members = page.locator("tbody a").filter(visible=True)
            expect(members).to_have_count(4)
            members.first.click()
            expect(page.locator("h1")).to_have_text(NAMES[0])

    def test_a_card_shows_a_mistake_in_the_solved_grid_on_a_phone(self) -> None:
        page = self.open(ROUND, width=360)
        page.get_by_text(NAMES[1]).click()
        expect(page.locator(".compared code")).to_have_text(["3412", "3421", "^^"])
        expect(page.locator(".compared + svg circle")).to_have_count(2)
        page.locator(".compared + svg").scroll_into_view_if_needed()
        expect(page.locator(".compared + svg")).to_be_in_viewport(ratio=1)
        loads = """async (image) => {
          const picture = Object.assign(new Image(), { src: image.href.baseVal });
          await picture.decode();
          return picture.naturalWidth > 0;
        }"""
        self.assertTrue(page.locator("svg image").evaluate(loads))

    def test_every_download_is_saved_under_a_name_of_its_own(self) -> None:
        names = []
        pages = [it for it in self.site.rglob("*.html") if it.parent.name != "cards"]
        for path in pages:
            page = self.open(str(path))
            with page.expect_download() as download:
                page.get_by_role("link", name="Excel").click()
            names.append(download.value.suggested_filename)
        self.assertEqual(len(set(names)), len(pages), names)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    Reading.program = Path(sys.argv.pop(1)).resolve()
    unittest.main()
