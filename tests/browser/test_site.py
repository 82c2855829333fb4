"""Publishes a made-up round and uses the site in headless Chromium.

usage: python3 tests/browser/test_site.py PROGRAM
"""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from browser import launch
from playwright.sync_api import Browser, Error, expect, sync_playwright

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
    "final.csv": "contestant,solved,elapsed\nzoe,2,0:10:00\nbo,2,0:11:00\nana,3,0:15:00\n",
    "many.csv": "contestant,1,2,3\n"
    + "".join(
        f"solver {n},114455,{224455 + n % 2},{334455 + n % 3}\n" for n in range(1200)
    ),
}
CUP = """format = 1
title = "Cup"
roster = "roster.csv"
[[round]]
id = 1
manifest = "round.toml"
submissions = "answers.csv"
[[playoff]]
id = "final"
qualify = 3
stagger = { seconds = 120 }
"""
ZOE, ANA, LI = "Zoë Example", "Ana Example", "李 Example"
IN_ORDER = [ZOE, MARKUP, ANA, LI]
NAMES = "tbody td a"


class Site(unittest.TestCase):
    program: Path
    folder: Path
    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(
            cls.enterClassContext(tempfile.TemporaryDirectory())
        ).resolve()
        for name, text in FILES.items():
            (cls.folder / name).write_text(text, encoding="utf-8")
        for inputs in (
            "answers.csv --roster roster.csv --reveal --to site",
            "many.csv --to many",
        ):
            command = [str(cls.program), "publish", "round.toml", *inputs.split()]
            subprocess.run(command, cwd=cls.folder, check=True)
        for name, results in (("before", ""), ("after", 'results = "final.csv"')):
            (cls.folder / "cup.toml").write_text(CUP + results, encoding="utf-8")
            command = [str(cls.program), "publish", "cup.toml", "--to", name]
            subprocess.run(command, cwd=cls.folder, check=True)
        cls.browser = launch(cls.enterClassContext(sync_playwright()))
        cls.addClassCleanup(cls.browser.close)

    def setUp(self) -> None:
        self.errors: list[Error] = []
        self.open("site")

    def tearDown(self) -> None:
        self.assertEqual(self.errors, [])

    def open(self, site: str, width: int = 1280, scripts: bool = True) -> None:
        """Shows a site's first page in a new tab."""
        self.page = self.enterContext(
            self.browser.new_page(
                viewport={"width": width, "height": 800}, java_script_enabled=scripts
            )
        )
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.goto((self.folder / site / "index.html").as_uri())

    def texts(self, selector: str) -> list[str]:
        """The text of each visible element that matches."""
        return self.page.locator(selector).filter(visible=True).all_text_contents()

    def assert_listed(self, names: list[str]) -> None:
        self.assertEqual(self.texts(NAMES), names)

    def test_the_cut_line_is_drawn_only_in_the_order_of_the_ranks(self) -> None:
        self.open("before")
        below = self.page.locator("tr", has_text=LI).locator("td").first
        expect(below).to_have_css("border-top-style", "dashed")
        self.page.locator("[data-column=contestant]").click()
        expect(below).to_have_css("border-top-style", "none")

    def test_a_phone_shows_the_champion_and_the_whole_playoff(self) -> None:
        self.open("after", width=360)
        self.assertEqual(self.texts(".podium b"), [ANA, ZOE, MARKUP])
        self.assertEqual(self.texts(".sortable td a"), [ANA, ZOE, MARKUP, LI])
        time = self.page.locator(".stages td", has_text="0:15:00")
        expect(time).to_be_in_viewport(ratio=1)

    def test_search_ignores_case_and_accents(self) -> None:
        for typed, found in (
            ("ZOE", [ZOE]),
            ("example ana", [ANA]),
            ("李", [LI]),
            ("<b>", [MARKUP]),
        ):
            self.page.locator("[type=search]").fill(typed)
            self.assert_listed(found)
        self.page.locator("[type=search]").fill("xyz")
        self.assertEqual(self.texts("output"), ["nobody matches"])

    def test_numbers_sort_as_numbers_both_ways(self) -> None:
        self.page.locator("[data-column=total]").click()
        self.assert_listed(IN_ORDER)
        self.page.locator("[data-column=total]").click()
        self.assert_listed(IN_ORDER[::-1])

    def test_a_puzzle_sorts_right_then_wrong_then_not_sent(self) -> None:
        self.page.locator("[data-column='puzzle 3']").click()
        self.assert_listed([ZOE, MARKUP, LI, ANA])

    def test_text_sorts_by_letter_and_equals_keep_their_places(self) -> None:
        self.page.locator("[data-column=country]").click()
        self.assert_listed([LI, ZOE, ANA, MARKUP])

    def test_filters_combine(self) -> None:
        self.page.locator("[name=country]").select_option("FRA")
        self.assert_listed([ZOE, ANA])
        self.page.locator("[name=category]").select_option("Under 18")
        self.assert_listed([ZOE])
        self.page.locator("[name=country]").select_option("")
        self.assert_listed([ZOE, LI])

    def test_a_name_with_markup_stays_text_in_the_table_and_on_its_card(self) -> None:
        self.assert_listed(IN_ORDER)
        self.assertEqual(self.page.evaluate("document.images.length"), 0)
        self.page.locator("tbody tr:nth-child(2) a").click()
        self.page.wait_for_load_state()
        self.assertEqual(self.texts("h1"), [MARKUP])
        self.assertEqual(self.page.evaluate("document.images.length"), 0)

    def test_without_scripts_the_table_reads_and_no_dead_control_shows(self) -> None:
        self.open("site", scripts=False)
        self.assert_listed(IN_ORDER)
        self.assertEqual(self.texts("[type=search], select, button"), [])

    def test_every_page_fits_a_phone_and_asks_only_for_the_sites_own_files(
        self,
    ) -> None:
        site = self.folder / "site"
        self.open("site", width=360)
        sent: list[str] = []
        failed: list[object] = []
        # Playwright's own request events leave out icons and data: addresses.
        network = self.page.context.new_cdp_session(self.page)
        network.on(
            "Network.requestWillBeSent", lambda e: sent.append(e["request"]["url"])
        )
        network.on("Network.loadingFailed", lambda e: failed.append(e))
        network.send("Network.enable")
        for path in site.rglob("*.html"):
            sent.clear()
            self.page.goto(path.as_uri())
            self.assertLessEqual(
                self.page.evaluate("document.body.scrollWidth"), 360, path
            )
            self.assertEqual(failed, [], path)
            self.assertIn(path.as_uri(), sent)
            for url in sent:
                self.assertTrue(
                    url.startswith((f"{site.as_uri()}/", "data:")), (path, url)
                )

    def test_a_phone_shows_the_puzzles_when_asked(self) -> None:
        self.open("site", width=360)
        self.assertEqual(self.texts("[data-column='puzzle 1']"), [])
        self.page.locator(".all-columns input").click()
        self.assertEqual(self.texts("[data-column='puzzle 1']"), ["1"])

    def test_all_of_1200_contestants_are_listed_and_can_be_found(self) -> None:
        self.open("many", scripts=False)
        self.assertEqual(len(self.texts(NAMES)), 1200)
        self.open("many")
        self.page.locator("[type=search]").fill("1199")
        self.assert_listed(["solver 1199"])

    def test_a_long_sorted_table_grows_on_scrolling_and_prints_whole(self) -> None:
        self.open("many")
        self.page.locator("[data-column=contestant]").click()
        self.assert_listed([f"solver {n}" for n in range(100)])
        self.page.evaluate("scrollTo(0, document.body.scrollHeight)")
        expect(self.page.locator(NAMES)).to_have_count(200)
        self.assert_listed([f"solver {n}" for n in range(200)])
        self.page.evaluate("dispatchEvent(new Event('beforeprint'))")
        self.assert_listed([f"solver {n}" for n in range(1200)])


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    Site.program = Path(sys.argv.pop(1)).resolve()
    unittest.main()
