"""A download, unpacked and ready to run: a Windows one under Wine, unless this is Windows."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

T = TypeVar("T")

# Wine 8 lacks this library, from which Rust takes its random numbers.
RANDOM_NUMBERS = """
unsigned char SystemFunction036(void *bytes, unsigned long count);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) {
    return SystemFunction036(bytes, count);
}
"""


def wait_for(find: Callable[[], T | None]) -> T:
    for _ in range(600):
        if found := find():
            return found
        time.sleep(0.1)
    raise TimeoutError


class Download:
    def __init__(self, archive: Path, stack: ExitStack) -> None:
        self.scratch = Path(stack.enter_context(TemporaryDirectory()))
        shutil.unpack_archive(archive, self.scratch / "Downloads of Žofie")
        [self.folder] = (self.scratch / "Downloads of Žofie").iterdir()
        [program] = self.folder.glob("gridmark*")
        self.is_windows = program.suffix == ".exe"
        self.is_under_wine = self.is_windows and sys.platform != "win32"
        self.command = ["wine"] * self.is_under_wine + [str(program)]
        self.environment = os.environ | {"COLUMNS": "100", "LC_ALL": "C.UTF-8"}
        if self.is_under_wine:
            self.start_wine(stack)

    def start_wine(self, stack: ExitStack) -> None:
        prefix = self.scratch / "wine"
        prefix.mkdir()
        # A console's window needs a screen. This one picks a free number, and prints it.
        screen = stack.enter_context(
            subprocess.Popen(
                ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"],
                stdout=subprocess.PIPE,
                text=True,
            )
        )
        stack.callback(screen.terminate)
        assert screen.stdout
        self.environment |= {
            "DISPLAY": ":" + screen.stdout.readline().strip(),
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=",
        }
        # Started first and kept, Wine's own processes hold none of the program's pipes.
        self.tool("wineserver", "--persistent")
        stack.callback(self.tool, "wineserver", "--wait")
        stack.callback(self.tool, "wineserver", "--kill")
        self.tool("wine", "wineboot", "--init")
        source = self.scratch / "random.c"
        source.write_text(RANDOM_NUMBERS)
        library = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
        if not library.exists():
            self.tool("x86_64-w64-mingw32-gcc", "-shared", "-o", library, source)

    def tool(self, *command: str | Path) -> None:
        nowhere = subprocess.DEVNULL
        subprocess.run(
            command,
            env=self.environment,
            stdin=nowhere,
            stdout=nowhere,
            stderr=nowhere,
            check=True,
        )

    def run(self, line: str) -> tuple[int, str, str]:
        """Its exit status and both outputs. A Windows shell leaves wildcards to the program."""
        arguments = []
        for word in line.split():
            found = (
                []
                if self.is_windows or "*" not in word
                else sorted(self.folder.glob(word))
            )
            arguments += [it.relative_to(self.folder).as_posix() for it in found] or [
                word
            ]
        done = subprocess.run(
            self.command + arguments,
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=120,
            check=False,
        )
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    def files(self, name: str) -> dict[str, bytes]:
        paths = (it for it in (self.folder / name).rglob("*") if it.is_file())
        return {it.relative_to(self.folder).as_posix(): it.read_bytes() for it in paths}
