"""Packs a built program as a download in target/dist/.

usage: pack.py TARGET PROGRAM
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ("README.md", "docs", "rounds", "submissions")
LICENCE_NAMES = ("license", "licence", "copying", "copyright", "notice")
START = """\
gridmark runs and grades sudoku competitions.

1. Unzip this whole folder, if you have not yet.
2. Double-click gridmark.exe. The program is not signed, so Windows may warn of an
   unknown publisher: choose "More info", then "Run anyway".
3. The desk opens in your browser. Leave the black window open while you work.

Your contest is kept in the folder gridmark-contest, in your own user folder. For
another contest, make an empty folder and drop it on gridmark.exe.

To upgrade, unzip the new download and use that one. Your contest stays where it is.

The manual starts at README.md.
"""


def output(*command: str) -> str:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def licences(crates: list[dict[str, Any]]) -> str:
    """Each different licence text once, under the crates that have it."""
    holders: dict[str, list[str]] = {}
    for crate in crates:
        files = sorted(Path(crate["manifest_path"]).parent.iterdir())
        files = [
            it
            for it in files
            if it.is_file() and it.name.lower().startswith(LICENCE_NAMES)
        ]
        texts = [file.read_text("utf-8", "replace").strip() for file in files]
        for text in texts or [f"Licence: {crate['license']}"]:
            holders.setdefault(text, []).append(f"{crate['name']} {crate['version']}")
    parts = (
        f"{'=' * 80}\n{', '.join(names)}\n\n{text}\n" for text, names in holders.items()
    )
    return "gridmark is built with these crates, under these licences.\n\n" + "\n".join(
        parts
    )


def main(target: str, program: str) -> None:
    metadata = output("cargo", "metadata", "--locked", "--format-version=1")
    crates = {
        (it["name"], "v" + it["version"]): it for it in json.loads(metadata)["packages"]
    }
    tree = output(
        "cargo",
        "tree",
        "--locked",
        "--edges=normal",
        "--prefix=none",
        "--target",
        target,
    )
    own, *used = dict.fromkeys(
        (words[0], words[1]) for words in map(str.split, tree.splitlines())
    )
    system = next(name for name in ("windows", "linux", "darwin") if name in target)
    name = f"gridmark-{own[1][1:]}-{system.replace('darwin', 'macos')}-{target.split('-')[0]}"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        for file in output("git", "ls-files", *FOLDERS).splitlines():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / file, folder / file)
        shutil.copy(ROOT / "LICENSE", folder)
        shutil.copy(program, folder)
        (folder / "THIRD-PARTY.txt").write_text(
            licences([crates[it] for it in used]), "utf-8"
        )
        if system == "windows":
            (folder / "Start here.txt").write_text(START, newline="\r\n")
        kind = "zip" if system == "windows" else "gztar"
        print(
            shutil.make_archive(str(ROOT / "target/dist" / name), kind, scratch, name)
        )


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
