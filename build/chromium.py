"""Find a Chromium for the browser tests and scripts, or install one. Standard library only."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

SETTING = "COMPANION_CHROMIUM"
SHELL = "chromium-headless-shell"
"""Preferred: a whole Chromium spends seconds on its own toolbar for every new window."""
WHOLE = ("chromium", "google-chrome", "google-chrome-stable", "chromium-browser", "chrome")
ASK_PLAYWRIGHT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def starts(path: str) -> bool:
    """Ubuntu's chromium package can be a stub that only asks for a snap."""
    return (
        os.name == "nt" or not subprocess.run([path, "--version"], capture_output=True).returncode
    )


def on_path(commands: tuple[str, ...]) -> str | None:
    return next((path for path in map(shutil.which, commands) if path and starts(path)), None)


def find(python: str | Path = sys.executable) -> str | None:
    """The browser that the setting names, else one on PATH, else the one Playwright keeps."""
    if chosen := os.environ.get(SETTING):
        return shutil.which(chosen) or sys.exit(f"{SETTING} names {chosen}, which is no program.")
    if path := on_path((SHELL, *WHOLE)):
        return path
    answer = subprocess.run([python, "-c", ASK_PLAYWRIGHT], capture_output=True, text=True)
    return shutil.which(answer.stdout.strip()) if answer.returncode == 0 else None


def install_with_apt() -> None:
    """Only as root, and only if no Chromium is named or on PATH."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    has_one = os.environ.get(SETTING) or on_path((SHELL, *WHOLE))
    if is_root and shutil.which("apt-get") and not has_one:
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for step in (["update"], ["install", "--yes", "--no-install-recommends", SHELL, WHOLE[0]]):
            subprocess.run(["apt-get", "-qq", *step], env=quiet, stdout=subprocess.DEVNULL)


def find_or_install(python: str | Path = sys.executable) -> str | None:
    if path := find(python):
        return path
    print("No Chromium found: installing one.", flush=True)
    install_with_apt()
    if path := find(python):
        return path
    subprocess.run([python, "-m", "playwright", "install", "chromium"])
    return find(python)
