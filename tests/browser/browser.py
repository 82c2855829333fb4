"""Starts the Chromium on PATH."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
# The pages are on this computer, so the browser has no reason to go online.
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def launch(playwright: Playwright, keeps_pages: bool = False) -> Browser:
    """With `keeps_pages`, Back shows a page as it was left, without loading it again."""
    chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
    if chromium is None:
        raise RuntimeError("install Chromium, and put it on PATH")
    return playwright.chromium.launch(
        executable_path=chromium,
        args=FLAGS,
        ignore_default_args=["--disable-back-forward-cache"] if keeps_pages else [],
        chromium_sandbox=os.geteuid() != 0,  # It does not start as root with one.
    )
