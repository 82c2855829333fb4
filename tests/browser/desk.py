"""An organiser at the desk, who uses only what the pages offer."""

import json
import re
import subprocess
import zipfile
from pathlib import Path

from playwright.sync_api import Locator, Page, expect
from served import Served, press

SMALL = "1... ..2. .3.. ...4"


def follow(page: Page, name: str) -> None:
    page.get_by_role("link", name=name, exact=True).first.click()
    page.wait_for_load_state()


def cell(page: Page, name: str) -> Locator:
    return page.get_by_label(name, exact=True)


class Desk(Served):
    def begin(self, way: str) -> None:
        """Makes a contest in the empty folder, and ends on its first round's puzzles."""
        self.desk = self.visit(self.serve(), width=1280)
        self.desk.on("dialog", lambda dialog: dialog.accept())
        self.look(self.desk, "new")
        self.desk.get_by_label("The contest's name").fill("Made-up Cup")
        self.make_round(way)

    def make_round(self, way: str) -> None:
        self.desk.locator(f"[name=template][value={way}]").check()
        press(self.desk, "Make the round")
        expect(self.desk.locator("#adding")).to_be_visible()

    def look(self, page: Page, name: str) -> None:
        """No page is wider than a phone, or speaks of the command line."""
        size = page.viewport_size
        assert size
        page.set_viewport_size({"width": 360, "height": 700})
        width = page.evaluate("document.documentElement.scrollWidth")
        page.set_viewport_size(size)
        self.assertLessEqual(width, 360, name)
        self.assertNotRegex(page.inner_text("body"), r" --[a-z]|`", name)

    def add_grid(self, size: int, givens: str) -> None:
        if not self.desk.locator("#adding").is_visible():
            press(self.desk, "+ Add puzzles")
        self.desk.locator("#new-size").select_option(str(size))
        press(self.desk, "Add a grid")
        expect(cell(self.desk, "r1c1")).to_be_focused()
        self.desk.keyboard.type(givens.replace(" ", ""))

    def proves(self, words: str) -> None:
        expect(self.desk.locator("#proof")).to_contain_text(words)

    def save_puzzles(self) -> None:
        self.desk.locator("#save").click()
        expect(self.desk.locator("#saved")).to_contain_text("Saved. ")

    def save_settings(self, boxes: dict[str, str]) -> None:
        for label, text in boxes.items():
            self.desk.get_by_label(label, exact=True).first.fill(text)
        self.desk.get_by_role("button", name="Save", exact=True).click()
        expect(self.desk.get_by_role("status")).to_have_text("Saved.")

    def do_next(self, step: str) -> None:
        """Presses the button that the desk offers next, and agrees."""
        self.desk.locator(".next").get_by_role("link", name=step).first.click()
        with self.desk.expect_navigation():
            self.desk.locator("details[open] button.main").click()

    def invite(self, name: str, role: str) -> Page:
        self.desk.goto(f"{self.site}/people")
        self.desk.get_by_label("Name", exact=True).fill(name)
        self.desk.get_by_label("Role").select_option(role)
        press(self.desk, "Add, and make a code")
        return self.use_slip()

    def use_slip(self) -> Page:
        page = self.visit(self.desk.locator(".slip .link").inner_text())
        press(page, "Log in as")
        return page

    def download(self, name: str) -> Path:
        self.desk.goto(f"{self.site}/downloads")
        with self.desk.expect_download() as started:
            self.desk.get_by_role("link", name=name, exact=True).first.click()
        return Path(started.value.path())

    def command(self, *words: str | Path) -> str:
        run = [self.program, *words]
        done = subprocess.run(run, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def check_table(self, expected: list[str]) -> None:
        """The desk, its download and `gridmark export` all give these names and totals."""
        self.desk.goto(f"{self.site}/standings")
        self.look(self.desk, "standings")
        table = self.desk.locator("table").first
        heads = [it.get_attribute("data-column") for it in table.locator("th").all()]
        rows = table.locator("tbody tr").evaluate_all(
            "rows => rows.map(row => [...row.cells].map(cell => cell.innerText))"
        )
        shown = [
            f"{it[heads.index('contestant')]} {it[heads.index('total')]}" for it in rows
        ]
        self.assertEqual(shown, expected)
        zipfile.ZipFile(self.download("Export")).extractall(self.folder / "zip")
        self.command("export", self.folder, "--to", self.folder / "out")
        for name in ("zip", "out"):
            series = self.folder / name / "series.toml"
            found = json.loads(self.command("standings", series, "--format", "json"))
            lines = [f"{it['contestant']} {it['total']}" for it in found["standings"]]
            self.assertEqual([re.sub(r"\.0$", "", it) for it in lines], expected)
