"""The web app's own page, manifest and service worker."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from companion.launch import client

STATIC = Path(__file__).resolve().with_name("static")
ICONS = {
    "icons/icon-192.png": ("192x192", "any"),
    "icons/icon-512.png": ("512x512", "any"),
    "icons/icon-maskable-192.png": ("192x192", "maskable"),
    "icons/icon-maskable-512.png": ("512x512", "maskable"),
}
APPLE_ICON = "icons/apple-touch-icon-192.png"
PYTHON_ARCHIVES = ("app.bin", "stdlib.bin")
LATER = [client.EMOJI_FONT]
"""These join the offline copy once the app runs."""
HEAD = f"""<link rel="manifest" href="manifest.json">
  <link rel="apple-touch-icon" href="{APPLE_ICON}">
  <link rel="license" href="licences.txt">
  <meta name="mobile-web-app-capable" content="yes">
  <meta name="apple-mobile-web-app-title" content="Companion">"""


def manifest(base_url: str) -> bytes:
    content = {
        "id": base_url,
        "name": "Companion",
        "short_name": "Companion",
        "description": client.DESCRIPTION,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": client.DARK_BACKGROUND,
        "theme_color": client.DARK_BACKGROUND,
        "launch_handler": {"client_mode": "navigate-existing"},
        "icons": [
            {"src": path, "sizes": sizes, "type": "image/png", "purpose": purpose}
            for path, (sizes, purpose) in ICONS.items()
        ],
    }
    return json.dumps(content, indent=2).encode()


def page_and_worker(files: Mapping[str, bytes], *, base_url: str, entry: str) -> dict[str, bytes]:
    """index.html, and the sw.js that keeps it and `files` on the device."""
    digests = {path: _describe(files[path])[0] for path in PYTHON_ARCHIVES}
    scripts = [f"const ENTRY = {json.dumps(entry)};", f"const DIGESTS = {json.dumps(digests)};"]
    scripts += map(_static, ("offline.js", "quick-start.js", "start.js"))

    def page(version: str) -> bytes:
        head = f'{HEAD}\n  <meta name="version" content="{version}">'
        return client.index_html(base=base_url, head=head, script="\n".join(scripts)).encode()

    listing = {path: _describe(content) for path, content in files.items()}
    version = hashlib.sha256(json.dumps(listing).encode() + page("")).hexdigest()[:16]
    listing["./"] = _describe(page(version))
    constants = f'const VERSION = "{version}";\nconst FILES = {json.dumps(listing)};\n'
    constants += f"const LATER = {json.dumps(LATER)};\n"
    return {"index.html": page(version), "sw.js": (constants + _static("sw.js")).encode()}


def _static(name: str) -> str:
    return (STATIC / name).read_text("utf-8")


def _describe(content: bytes) -> tuple[str, int]:
    return hashlib.sha256(content).hexdigest(), len(content)
