"""What the tests of `gridmark serve` share: a server in an empty folder, and its visitors."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from browser import launch
from playwright.sync_api import Browser, Error, Page, expect, sync_playwright


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name).click()


class Served(unittest.TestCase):
    program: Path
    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = launch(cls.enterClassContext(sync_playwright()))
        cls.addClassCleanup(cls.browser.close)
        expect.set_options(timeout=30_000)

    def setUp(self) -> None:
        self.errors: list[Error] = []
        self.requests: list[str] = []
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def tearDown(self) -> None:
        self.assertEqual(self.errors, [])
        self.assertEqual(
            [
                url
                for url in self.requests
                if not url.removeprefix("blob:").startswith(self.site)
            ],
            [],
        )

    def serve(self, port: str = "0") -> str:
        self.server = subprocess.Popen(
            [str(self.program), "serve", "--listen", f"127.0.0.1:{port}"],
            cwd=self.folder,
            env=os.environ | {"GRIDMARK_TOKEN": "a secret for these tests"},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self.enterContext(self.server)
        self.addCleanup(self.server.kill)
        assert self.server.stdout
        link: str = self.server.stdout.readline().split()[-1]
        self.site = link.split("/login")[0]
        return link

    def visit(self, address: str, scripts: bool = True, width: int = 360) -> Page:
        """A device of its own, which by default is a phone."""
        phone = self.browser.new_context(
            viewport={"width": width, "height": 700}, java_script_enabled=scripts
        )
        self.addCleanup(phone.close)
        page = phone.new_page()
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("request", lambda request: self.requests.append(request.url))
        page.goto(address)
        return page


def main() -> None:
    Served.program = Path(sys.argv[1]).resolve()
    unittest.main(argv=sys.argv[:1] + sys.argv[2:])
