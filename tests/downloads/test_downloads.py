"""Uses each download as an organiser would, and compares it with the first, byte for byte.

usage: test_downloads.py ARCHIVE...
"""

import json
import subprocess
import sys
import unittest
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from download import Download, wait_for

ORGANISER = "a-secret-for-these-tests"
GP = "rounds/gp-2017-r7.toml submissions/gp-2017-r7.csv"
# No proxy: the server is on this computer.
WEB = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def ask(address: str, token: str, body: object = None) -> Any:
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    data = None if body is None else json.dumps(body).encode()
    with WEB.open(urllib.request.Request(address, data, headers), timeout=60) as reply:
        return json.load(reply)


@contextmanager
def served(download: Download, folder: str) -> Iterator[str]:
    """The address of a server's calls. It is then killed, as by closing its window."""
    with subprocess.Popen(
        [*download.command, "serve", folder, "--listen", "127.0.0.1:0"],
        cwd=download.folder,
        env=download.environment | {"GRIDMARK_TOKEN": ORGANISER},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().split()[-1].split("/login")[0] + "/api"
        finally:
            server.kill()


class Downloads(unittest.TestCase):
    downloads: list[Download]

    @classmethod
    def setUpClass(cls) -> None:
        stack = cls.enterClassContext(ExitStack())
        cls.downloads = [Download(Path(archive), stack) for archive in sys.argv[1:]]

    def alike(self, do: Callable[[Download], Any]) -> Any:
        first, *others = map(do, self.downloads)
        for other in others:
            self.assertEqual(first, other)
        return first

    def said(self, line: str, status: int = 0) -> str:
        own, output, errors = self.alike(lambda it: it.run(line))
        self.assertEqual(own, status, errors)
        return str(output + errors)

    def written(self, folder: str) -> list[str]:
        """The files' names. Each has the same bytes everywhere."""
        names: list[str] = self.alike(lambda it: sorted(it.files(folder)))
        files = {it: it.files(folder) for it in self.downloads}
        differing = [
            name for name in names if len({own[name] for own in files.values()}) > 1
        ]
        self.assertEqual(differing, [])
        return names

    def test_a_new_round_is_graded_in_every_format(self) -> None:
        self.said("init kolo-č")
        grade = "grade kolo-č/round.toml kolo-č/submissions.csv"
        self.assertIn("Sample round", self.said(grade))
        # The second time, each replaces a file.
        for ending in ["csv", "json", "md", "html", "xlsx"] * 2:
            self.said(f"{grade} --output kolo-č/table.{ending}")
        self.said("booklet kolo-č/round.toml --output kolo-č/booklet.html")
        self.assertIn("kolo-č/table.xlsx", self.written("kolo-č"))

    def test_the_shipped_rounds_are_proven_and_graded(self) -> None:
        self.assertIn("367594218", self.said("keys rounds/gp-2017-r7.toml"))
        self.assertIn("Eliška Finch", self.said(f"grade {GP}"))
        self.said(f"review {GP} --format json")
        self.said("standings rounds/championship.toml --format json")

    def test_a_season_is_published_and_published_again(self) -> None:
        self.assertIn(
            "Open site/index.html", self.said("publish rounds/season.toml --to site")
        )
        self.said("publish rounds/season.toml --to site --reveal")
        self.assertTrue(any(name.endswith(".xlsx") for name in self.written("site")))

    def test_wildcards_name_files_in_order(self) -> None:
        self.said("init parts")
        for download in self.downloads:
            for name in "bca":
                text = (
                    f"contestant,puzzle,answer,elapsed\nMade-up {name},none,1,0:10:00\n"
                )
                (download.folder / f"parts/day-{name}.csv").write_text(text)
        said = self.said("grade parts/round.toml parts/day-*.csv --format json")
        self.assertRegex(
            said, r"(?s)parts/day-a\.csv.*parts/day-b\.csv.*parts/day-c\.csv"
        )

    def test_messages_write_paths_with_one_separator(self) -> None:
        def missing(download: Download) -> tuple[int, str, str]:
            text = "format = 1\ntitle = 'S'\n[[round]]\nid = 1\nmanifest = 'old/none.toml'\n"
            (download.folder / "rounds/broken.toml").write_text(
                text + "submissions = ['a.csv']\n"
            )
            separator = "\\" if download.is_windows else "/"
            return download.run(f"standings rounds{separator}broken.toml")

        self.assertIn("rounds/old/none.toml", self.alike(missing)[2])

    def test_no_arguments_give_the_help(self) -> None:
        self.assertIn("Usage: gridmark", self.said("", status=2))

    def test_an_answer_outlives_the_server_and_is_exported(self) -> None:
        def play(download: Download) -> list[tuple[str, int]]:
            download.run("init served")
            manifest = download.folder / "served/round.toml"
            opened = b"[timing]\nopens = 2026-01-01T00:00:00Z"
            manifest.write_bytes(manifest.read_bytes().replace(b"[timing]", opened))
            keys = json.loads(download.run("keys served/round.toml --format json")[1])
            answers = {"1": " ".join(keys["puzzles"][0]["key"]), "2": "123456 654321"}
            with served(download, "served") as api:
                code = ask(
                    f"{api}/contestants", ORGANISER, {"contestant": "Made-up Žofie"}
                )["code"]
                ask(f"{api}/rounds/1/start", code, {})
                ask(f"{api}/rounds/1/answers", code, {"id": "one", "answers": answers})
            with served(download, "served") as api:
                live = ask(f"{api}/rounds/1/results", ORGANISER)
                download.run("export served --to exported")
            exported = json.loads(
                download.run("standings exported/series.toml --format json")[1]
            )
            lines = live["standings"] + exported["standings"]
            return [(line["contestant"], line["total"]) for line in lines]

        self.assertEqual(self.alike(play), [("Made-up Žofie", 20)] * 2)

    def test_a_double_click_opens_the_desk(self) -> None:
        download = next((it for it in self.downloads if it.is_under_wine), None)
        if not download:
            self.skipTest("it needs Wine, which has a user's folder of its own")
        browser, opened = download.scratch / "browser", download.scratch / "opened"
        browser.write_text(f'#!/bin/sh\necho "$1" >> {opened}\n')
        browser.chmod(0o755)
        setting = r"HKCU\Software\Wine\WineBrowser"
        download.tool("wine", "reg", "add", setting, "/v", "Browsers", "/d", browser)

        def click(*dropped: str) -> None:
            opened.write_text("")
            # As Explorer does, `start` gives it a window of its own.
            download.tool("wine", "start", "/unix", download.command[-1], *dropped)
            link = wait_for(opened.read_text).strip()
            visitor = urllib.request.build_opener(
                urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
            )
            with visitor.open(link, timeout=60) as page:
                self.assertIn("Set up your contest", page.read().decode())

        drive = download.scratch / "wine/drive_c"
        # Typed into a shell's window, it gives the help and ends.
        typed = ["wine", "start", "/wait", "cmd", "/c", "gridmark.exe"]
        shell = subprocess.run(
            typed,
            cwd=download.folder,
            env=download.environment,
            timeout=60,
            check=False,
        )
        self.assertEqual(
            (shell.returncode, list(drive.glob("users/*/gridmark-*"))), (2, [])
        )
        click()
        self.assertTrue(list(drive.glob("users/*/gridmark-contest/gridmark.sqlite")))
        # The first still has its port.
        (drive / "Club cup").mkdir()
        click(r"C:\Club cup")
        self.assertTrue((drive / "Club cup/gridmark.sqlite").exists())


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
