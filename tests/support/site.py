"""A static host for the built web app, which can change version, break down and stop."""

import mimetypes
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import web.shell

BASE = "/games/companion/"
TYPES = {".mjs": "text/javascript", ".js": "text/javascript", ".wasm": "application/wasm"}


def next_version(files):
    kept = {path: files[path] for path in files.keys() - {"index.html", "sw.js", "licences.txt"}}
    for path in ("worker.js", "main.dart.js"):
        kept[path] += b"\n// the next version\n"
    return kept | web.shell.page_and_worker(kept, base_url=BASE, entry="companion.launch.browser")


class Site:
    """Serves `files` under `BASE`, with headers that keep them out of the HTTP cache."""

    def __init__(self, files, port=0):
        self.files = files
        self.cut_off = None
        """The file whose download breaks halfway."""
        self.asked = []
        self.missed = []
        self._server = ThreadingHTTPServer(("127.0.0.1", port), self._handler())
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{BASE}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def _handler(site):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                path = self.path.partition("?")[0].removeprefix(BASE) or "index.html"
                if path not in site.files:
                    site.missed.append(self.path)
                    return self.send_error(404)
                site.asked.append(path)
                content = site.files[path]
                kind = TYPES.get(path[path.rfind(".") :]) or mimetypes.guess_type(path)[0]
                self.send_response(200)
                self.send_header("Content-Type", kind or "application/octet-stream")
                self.send_header("Content-Length", str(len(content)))
                self.send_header("Cache-Control", "no-store")
                self.end_headers()
                self.wfile.write(content[: len(content) // 2] if path == site.cut_off else content)
                return None

            def log_message(self, *_):
                pass

        return Handler
