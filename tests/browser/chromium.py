"""Drives headless Chromium over its debugging pipe, which needs no driver and opens no port."""

import json
import os
import select
import shutil
import signal
import tempfile
from pathlib import Path
from typing import Any

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--remote-debugging-pipe",
]
PATIENCE_SECONDS = 120


class Chromium:
    """One tab, for local files only."""

    def __init__(self) -> None:
        names = ("chromium", "chromium-browser", "google-chrome")
        program = next(filter(None, map(shutil.which, names)), None)
        if program is None:
            raise RuntimeError("install Chromium, and put it on PATH")
        self._profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        arguments = [program, *FLAGS, f"--user-data-dir={self._profile.name}"]
        if os.geteuid() == 0:
            arguments.append("--no-sandbox")  # It does not start as root otherwise.
        commands, self._commands = os.pipe()
        self._replies, replies = os.pipe()
        # Chromium reads descriptor 3 and writes 4. Going by 100 and 101 avoids a clash with ours.
        moves = [(commands, 100), (replies, 101), (100, 3), (101, 4)]
        actions: list[tuple[Any, ...]] = [
            (os.POSIX_SPAWN_DUP2, *move) for move in moves
        ]
        actions.append((os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0))
        self._process = os.posix_spawn(
            program, arguments, os.environ, file_actions=actions
        )
        os.close(commands)
        os.close(replies)
        self._unread = b""
        self._sent = 0
        self._session: dict[str, str] = {}
        self.events: list[dict[str, Any]] = []
        tab = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", flatten=True, **tab)
        for domain in ("Page", "Network", "Runtime"):
            self.call(f"{domain}.enable")

    def close(self) -> None:
        os.kill(self._process, signal.SIGTERM)
        os.waitpid(self._process, 0)
        os.close(self._commands)
        os.close(self._replies)
        self._profile.cleanup()

    def call(self, method: str, **params: Any) -> Any:
        self._sent += 1
        command = {
            "id": self._sent,
            "method": method,
            "params": params,
            **self._session,
        }
        os.write(self._commands, json.dumps(command).encode() + b"\0")
        while (reply := self._receive()).get("id") != self._sent:
            pass
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['error']}")
        return reply["result"]

    def _receive(self) -> dict[str, Any]:
        while b"\0" not in self._unread:
            ready, _, _ = select.select([self._replies], [], [], PATIENCE_SECONDS)
            if not ready or not (more := os.read(self._replies, 1 << 20)):
                raise RuntimeError("Chromium stopped answering")
            self._unread += more
        text, self._unread = self._unread.split(b"\0", 1)
        message: dict[str, Any] = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def heard(self, method: str) -> list[Any]:
        """The events of one kind since the page was opened."""
        return [event["params"] for event in self.events if event["method"] == method]

    def open(
        self, page: Path, width: int = 1280, height: int = 800, scripts: bool = True
    ) -> None:
        self.call("Emulation.setScriptExecutionDisabled", value=not scripts)
        self.call(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=1,
            mobile=False,
        )
        self.events.clear()
        self.call("Page.navigate", url=page.resolve().as_uri())
        self._await_load()

    def follow(self, selector: str) -> None:
        self.events.clear()
        self.click(selector)
        self._await_load()

    def _await_load(self) -> None:
        while not self.heard("Page.loadEventFired"):
            self._receive()

    def evaluate(self, script: str) -> Any:
        reply = self.call(
            "Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True
        )
        if "exceptionDetails" in reply:
            raise RuntimeError(f"{script}: {reply['result']}")
        return reply["result"].get("value")

    def texts(self, selector: str) -> list[str]:
        """The text of each visible element that matches."""
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return list(
            self.evaluate(
                f"{found}.filter(e => e.checkVisibility()).map(e => e.textContent)"
            )
        )

    def click(self, selector: str) -> None:
        box = self.evaluate(
            f"{{ const e = document.querySelector({json.dumps(selector)});"
            "e.scrollIntoView({block: 'center'}); e.getClientRects()[0].toJSON() }"
        )
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for step in ("mousePressed", "mouseReleased"):
            self.call(
                "Input.dispatchMouseEvent",
                type=step,
                x=x,
                y=y,
                button="left",
                clickCount=1,
            )

    def type(self, selector: str, text: str) -> None:
        """Replaces a field's text."""
        self.click(selector)
        self.evaluate("document.activeElement.select()")
        self.call("Input.insertText", text=text)

    def choose(self, selector: str, value: str) -> None:
        self.evaluate(
            f"{{ const e = document.querySelector({json.dumps(selector)});"
            f"e.value = {json.dumps(value)}; e.dispatchEvent(new Event('change')) }}"
        )
