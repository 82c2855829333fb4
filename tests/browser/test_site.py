"""Publishes a made-up round and uses the site in headless Chromium.

usage: python3 tests/browser/test_site.py PROGRAM
"""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from chromium import Chromium

MARKUP = "<b>Bo</b><img src=x onerror=document.title='run'>"
FILES = {
    "round.toml": 'format = 1\ntitle = "Club night"\n'
    + "".join(
        f'[[puzzle]]\nid = "{id}"\npoints = {points}\nanswer = "{id}{id}4455"\n'
        for id, points in ((1, 9), (2, 20), (3, 100))
    ),
    "roster.csv": f"""contestant,name,country,category
zoe,Zoë Example,FRA,Under 18;Open
bo,{MARKUP},SWE,Open
ana,Ana Example,FRA,Open
li,李 Example,CHN,Under 18
""",
    "answers.csv": """contestant,1,2,3
zoe,114455,224455,334455
bo,114455,0,334455
ana,,224455,
li,114455,,0
""",
    "many.csv": "contestant,1,2,3\n"
    + "".join(
        f"solver {n},114455,{224455 + n % 2},{334455 + n % 3}\n" for n in range(1200)
    ),
}
ZOE, ANA, LI = "Zoë Example", "Ana Example", "李 Example"
IN_ORDER = [ZOE, MARKUP, ANA, LI]
NAMES = "tbody td a"


class Site(unittest.TestCase):
    program: Path
    folder: Path
    browser: Chromium

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        for name, text in FILES.items():
            (cls.folder / name).write_text(text, encoding="utf-8")
        for inputs in (
            "answers.csv --roster roster.csv --reveal --to site",
            "many.csv --to many",
        ):
            command = [str(cls.program), "publish", "round.toml", *inputs.split()]
            subprocess.run(command, cwd=cls.folder, check=True)
        cls.browser = Chromium()
        cls.addClassCleanup(cls.browser.close)

    def setUp(self) -> None:
        self.browser.open(self.folder / "site/index.html")

    def tearDown(self) -> None:
        self.assertEqual(self.browser.heard("Runtime.exceptionThrown"), [])

    def assert_listed(self, names: list[str]) -> None:
        self.assertEqual(self.browser.texts(NAMES), names)

    def test_search_ignores_case_and_accents(self) -> None:
        for typed, found in (
            ("ZOE", [ZOE]),
            ("example ana", [ANA]),
            ("李", [LI]),
            ("<b>", [MARKUP]),
        ):
            self.browser.type("[type=search]", typed)
            self.assert_listed(found)
        self.browser.type("[type=search]", "xyz")
        self.assertEqual(self.browser.texts("output"), ["nobody matches"])

    def test_numbers_sort_as_numbers_both_ways(self) -> None:
        self.browser.click("[data-column=total]")
        self.assert_listed(IN_ORDER)
        self.browser.click("[data-column=total]")
        self.assert_listed(IN_ORDER[::-1])

    def test_a_puzzle_sorts_right_then_wrong_then_not_sent(self) -> None:
        self.browser.click("[data-column='puzzle 3']")
        self.assert_listed([ZOE, MARKUP, LI, ANA])

    def test_text_sorts_by_letter_and_equals_keep_their_places(self) -> None:
        self.browser.click("[data-column=country]")
        self.assert_listed([LI, ZOE, ANA, MARKUP])

    def test_filters_combine(self) -> None:
        self.browser.choose("[name=country]", "FRA")
        self.assert_listed([ZOE, ANA])
        self.browser.choose("[name=category]", "Under 18")
        self.assert_listed([ZOE])
        self.browser.choose("[name=country]", "")
        self.assert_listed([ZOE, LI])

    def test_a_name_with_markup_stays_text_in_the_table_and_on_its_card(self) -> None:
        self.assert_listed(IN_ORDER)
        self.assertEqual(self.browser.evaluate("document.images.length"), 0)
        self.browser.follow("tbody tr:nth-child(2) a")
        self.assertEqual(self.browser.texts("h1"), [MARKUP])
        self.assertEqual(self.browser.evaluate("document.images.length"), 0)

    def test_without_scripts_the_table_reads_and_no_dead_control_shows(self) -> None:
        self.browser.open(self.folder / "site/index.html", scripts=False)
        self.assert_listed(IN_ORDER)
        self.assertEqual(self.browser.texts("[type=search], select, button"), [])

    def test_every_page_fits_a_phone_and_asks_only_for_the_sites_own_files(
        self,
    ) -> None:
        site = (self.folder / "site").resolve()
        for page in site.rglob("*.html"):
            self.browser.open(page, width=360)
            self.assertLessEqual(
                self.browser.evaluate("document.body.scrollWidth"), 360, page
            )
            self.assertEqual(self.browser.heard("Network.loadingFailed"), [], page)
            for sent in self.browser.heard("Network.requestWillBeSent"):
                self.assertTrue(
                    sent["request"]["url"].startswith((site.as_uri(), "data:")), sent
                )

    def test_a_phone_shows_the_puzzles_when_asked(self) -> None:
        self.browser.open(self.folder / "site/index.html", width=360)
        self.assertEqual(self.browser.texts("[data-column='puzzle 1']"), [])
        self.browser.click(".all-columns input")
        self.assertEqual(self.browser.texts("[data-column='puzzle 1']"), ["1"])

    def test_all_of_1200_contestants_are_listed_and_can_be_found(self) -> None:
        self.browser.open(self.folder / "many/index.html", scripts=False)
        self.assertEqual(len(self.browser.texts(NAMES)), 1200)
        self.browser.open(self.folder / "many/index.html")
        self.browser.type("[type=search]", "1199")
        self.assert_listed(["solver 1199"])

    def test_a_long_sorted_table_grows_on_scrolling_and_prints_whole(self) -> None:
        self.browser.open(self.folder / "many/index.html")
        self.browser.click("[data-column=contestant]")
        self.assert_listed([f"solver {n}" for n in range(100)])
        self.browser.evaluate(
            "new Promise(grown => {"
            "new MutationObserver(() => grown()).observe(document.querySelector('tbody'), "
            "{childList: true}); scrollTo(0, document.body.scrollHeight) })"
        )
        self.assert_listed([f"solver {n}" for n in range(200)])
        self.browser.evaluate("dispatchEvent(new Event('beforeprint'))")
        self.assert_listed([f"solver {n}" for n in range(1200)])


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    Site.program = Path(sys.argv.pop(1)).resolve()
    unittest.main()
