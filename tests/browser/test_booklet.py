"""Booklets in headless Chromium: on paper and on a phone.

usage: python3 tests/browser/test_booklet.py PROGRAM
"""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from browser import launch
from playwright.sync_api import Browser, Page, sync_playwright

ROUNDS = Path(__file__).resolve().parents[2] / "rounds"
GRID = (
    "..18.24...6..9..1.8.......91..985..6.4.3.7.8.9..426..17.......4.8..4..6...62.83.."
)
HEAD = 'format = 1\ntitle = "Club night"\n'
# Each text of each picture, with the box of its ink and that of its picture.
TEXTS = """[...document.querySelectorAll("svg text")].map((text) => {
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = getComputedStyle(text).font;
  const [ink, box] = [pen.measureText(text.textContent), text.getBBox()];
  const [base, { x, width }] = [text.y.baseVal[0].value, text.ownerSVGElement.viewBox.baseVal];
  const [left, right] = [box.x - ink.actualBoundingBoxLeft, box.x + ink.actualBoundingBoxRight];
  const [top, bottom] = [base - ink.actualBoundingBoxAscent, base + ink.actualBoundingBoxDescent];
  return { text: text.textContent, left, right, top, bottom, isInside: left >= x && right <= x + width };
})"""


def puzzle(id: object, key: str, more: str = "") -> str:
    return (
        f'[[puzzle]]\nid = "{id}"\npoints = 10\nkey = {key}\ngrid = "{GRID}"\n{more}\n'
    )


class Booklet(unittest.TestCase):
    program: Path
    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = launch(cls.enterClassContext(sync_playwright()))
        cls.addClassCleanup(cls.browser.close)

    def open(self, manifest: str, *options: str, width: int = 1280) -> Page:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        manifest = manifest.replace("club-logo", (ROUNDS / "club-logo").as_posix())
        (folder / "r.toml").write_text(manifest, encoding="utf-8")
        command = [str(self.program), "booklet", "r.toml", "-o", "b.html", *options]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        page = self.enterContext(
            self.browser.new_page(viewport={"width": width, "height": 800})
        )
        page.goto((folder / "b.html").as_uri())
        return page

    def test_ten_puzzles_take_five_pages_after_the_cover_in_every_language(
        self,
    ) -> None:
        keys = ('["row 2", "column 3"]', '["diagonal down", "diagonal up"]')
        puzzles = "".join(puzzle(id, keys[id // 6]) for id in range(1, 11))
        for language in ("en", "cs", "de", "ja", "ru"):
            page = self.open(f'{HEAD}language = "{language}"\n{puzzles}')
            for paper in ("A4", "Letter"):
                pages = re.findall(rb"/Type /Page\b", page.pdf(format=paper))
                self.assertEqual(len(pages), 6, (language, paper))

    def test_on_a_phone_headings_keep_their_words_and_grids_fill_the_width(
        self,
    ) -> None:
        for name, options in (
            ("russia-2010", []),
            ("gp-2017-r7", ["--solutions"]),
            ("club", []),
            ("club", ["--instructions"]),
        ):
            manifest = (ROUNDS / f"{name}.toml").read_text(encoding="utf-8")
            page = self.open(manifest, *options, width=360)
            sizes = "(all) => all.map((it) => it.getBoundingClientRect().%s)"
            self.assertLessEqual(page.evaluate("document.body.scrollWidth"), 360, name)
            self.assertLess(max(page.locator("h3").evaluate_all(sizes % "height")), 50)
            self.assertGreater(
                min(page.locator("svg").evaluate_all(sizes % "width")), 200
            )

    def test_no_key_label_is_clipped_in_a_narrow_or_a_wide_face(self) -> None:
        ids = ("quad", "WMWM", "ЖЩЮШ", "数独数独", "0000")
        keys = '["row 2", "r8c9-r8c1", "column 1", "diagonal up"]'
        page = self.open(HEAD + "".join(puzzle(id, keys) for id in ids))
        for face in ("Arial", "DejaVu Sans"):
            page.add_style_tag(content=f"svg {{ font-family: '{face}' }}")
            texts = page.evaluate(TEXTS)
            self.assertIn("quadA", [it["text"] for it in texts])
            self.assertEqual([it["text"] for it in texts if not it["isInside"]], [])

    def test_a_clones_label_keeps_clear_of_the_given_in_its_cell(self) -> None:
        clone = 'rules = [{ type = "clone", shapes = ["r1c4", "r3c1"] }]'
        texts = self.open(HEAD + puzzle(1, '["row 2"]', clone)).evaluate(TEXTS)
        labels = [it for it in texts if it["text"] == "=a"]
        self.assertEqual(len(labels), 2)
        for label in labels:
            for given in (it for it in texts if it["text"].isdigit()):
                across = max(
                    given["left"] - label["right"], label["left"] - given["right"]
                )
                down = max(
                    given["top"] - label["bottom"], label["top"] - given["bottom"]
                )
                self.assertGreater(max(across, down), 2)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    Booklet.program = Path(sys.argv.pop(1)).resolve()
    unittest.main()
