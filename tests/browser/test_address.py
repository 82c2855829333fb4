"""The site's address keeps a reader's search, filters, order and place. Everyone is made up.

usage: python3 tests/browser/test_address.py PROGRAM
"""

import json
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from browser import launch
from playwright.sync_api import Browser, Error, Page, sync_playwright

COUNTRIES = ("JPN", "FRA", "IND")
FILES = {
    "round.toml": 'format = 1\ntitle = "Open"\n[[puzzle]]\nid = 1\npoints = 1\nanswer = "7"\n',
    "answers.csv": "contestant,1\n" + "".join(f"s{n},{n % 9}\n" for n in range(1500)),
    "roster.csv": "contestant,name,country\n"
    + "".join(f"s{n},Solver {n},{COUNTRIES[n % 3]}\n" for n in range(1500)),
}
# What a reader sees: the controls, the order, and the first name below the headings.
VIEW = """(() => {
  const top = document.querySelector("th").getBoundingClientRect().bottom;
  const links = [...document.querySelectorAll("tbody a")];
  const sorted = document.querySelector("[aria-sort]");
  return [
    document.querySelector("[type=search]").value,
    document.querySelector("[name=country]").value,
    document.querySelector("output").value,
    sorted && `${sorted.dataset.column} ${sorted.ariaSort}`,
    links.find((it) => it.closest("tr").getBoundingClientRect().bottom > top + 2).textContent,
  ];
})()"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


class Tab:
    """Playwright loses track of a page that comes back from the cache, so this asks Chromium."""

    def __init__(self, page: Page, address: str) -> None:
        page.goto(address)
        self.page, self.session = page, page.context.new_cdp_session(page)

    def run(self, script: str) -> object:
        asked = {"expression": script, "returnByValue": True}
        return self.session.send("Runtime.evaluate", asked)["result"].get("value")

    def wait_for(self, script: str, wanted: object = True) -> None:
        found, end = None, time.monotonic() + 20
        while time.monotonic() < end:
            try:
                found = self.run(script)
            except Error:
                found = "the page was still changing"
            if found == wanted:
                return
            time.sleep(0.05)
        raise AssertionError(f"{found} is not {wanted}")


class Address(unittest.TestCase):
    program: Path
    ways: list[tuple[str, Browser, str]]

    @classmethod
    def setUpClass(cls) -> None:
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory())).resolve()
        for name, text in FILES.items():
            (folder / name).write_text(text, encoding="utf-8")
        inputs = "round.toml answers.csv --roster roster.csv --to site"
        subprocess.run(
            [cls.program, "publish", *inputs.split()], cwd=folder, check=True
        )
        handler = partial(Quiet, directory=str(folder / "site"))
        host = cls.enterClassContext(ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=host.serve_forever, daemon=True).start()
        cls.addClassCleanup(host.shutdown)
        playwright = cls.enterClassContext(sync_playwright())
        plain, caching = launch(playwright), launch(playwright, keeps_pages=True)
        cls.addClassCleanup(plain.close)
        cls.addClassCleanup(caching.close)
        hosted = f"http://127.0.0.1:{host.server_port}/index.html"
        cls.ways = [
            ("folder", plain, (folder / "site/index.html").as_uri()),
            ("host", plain, hosted),
            ("cache", caching, hosted),
        ]

    def tabs(self) -> Iterator[tuple[str, Browser, Tab]]:
        for way, browser, address in self.ways:
            with browser.new_page() as page:
                yield way, browser, Tab(page, address)

    def assert_kept(self, way: str, browser: Browser, tab: Tab) -> None:
        """What the tab shows survives Back, Reload and a link to it."""
        seen = tab.run(VIEW)
        tab.run("window.wasHere = true")
        name = json.dumps(tab.run(f"{VIEW}[4]"))
        tab.run(
            f"[...document.links].findLast((it) => it.textContent === {name}).click()"
        )
        tab.wait_for(
            "location.pathname.includes('cards') && document.readyState", "complete"
        )
        tab.run("history.back()")
        tab.wait_for(VIEW, seen)
        self.assertEqual(tab.run("window.wasHere ?? false"), way == "cache", way)
        tab.run("window.wasHere = true; location.reload()")
        tab.wait_for("!window.wasHere && document.readyState", "complete")
        tab.wait_for(VIEW, seen)
        with browser.new_page() as other:
            Tab(other, str(tab.run("location.href"))).wait_for(VIEW, seen)

    def test_a_search_a_filter_and_an_order_are_kept(self) -> None:
        for way, browser, tab in self.tabs():
            tab.page.locator("[name=country]").select_option("JPN")
            tab.page.locator("[type=search]").fill("solver 12")
            tab.page.locator("[data-column=contestant]").dblclick()
            order = "contestant descending"
            tab.wait_for(
                VIEW, ["solver 12", "JPN", "JPN: 45 of 1500", order, "Solver 1299"]
            )
            self.assert_kept(way, browser, tab)

    def test_a_reader_far_down_the_table_comes_back_to_their_row(self) -> None:
        for way, browser, tab in self.tabs():
            tab.page.keyboard.press("End")
            tab.wait_for("scrollY + innerHeight >= document.body.scrollHeight - 1")
            tab.run("document.querySelector('tbody').rows[1160].scrollIntoView()")
            tab.wait_for("/at=116[123]$/.test(location.hash)")
            self.assert_kept(way, browser, tab)

    def test_sorting_goes_to_the_top_and_a_senseless_address_shows_everyone(
        self,
    ) -> None:
        _, browser, address = self.ways[0]
        with browser.new_page() as page:
            tab = Tab(page, f"{address}#at=900&country=Atlantis&sort=%22%5D&q=")
            self.assertEqual(tab.run(f"{VIEW}.slice(0, 4)"), ["", "", "", None])
            page.locator("[data-column=contestant]").click()
            tab.wait_for(f"{VIEW}[4]", "Solver 0")
            tab.run("location.hash = 'q=1499'")
            tab.wait_for(VIEW, ["1499", "", "1 of 1500", None, "Solver 1499"])


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    Address.program = Path(sys.argv.pop(1)).resolve()
    unittest.main()
