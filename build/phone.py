"""Build the web app and serve it, and nothing else, to the phones on the local network."""

import argparse
import errno
import gzip
import ipaddress
import mimetypes
import socket
import sys
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import segno

import web.site
from companion.launch import client
from environment import ROOT

USUAL_PORT = 8551
# Reserved for documentation. Asking for the route to it sends nothing.
FAR_AWAY = ("192.0.2.1", 9)


def own_address() -> str:
    """This computer's address on the network that it uses by default."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(FAR_AWAY)
        except OSError:
            sys.exit("This computer is on no network. Join the phone's, or give --address.")
        address: str = probe.getsockname()[0]
    if ipaddress.ip_address(address).is_global:
        sys.exit(f"{address} is on the internet, not on a local network. Give --address to use it.")
    return address


def server_for(files: Mapping[str, bytes], address: str, port: int) -> ThreadingHTTPServer:
    """It answers from memory, so no path can lead to a file on the disk."""
    client.register_types()

    @cache
    def packed(path: str) -> bytes:
        return gzip.compress(files[path], compresslevel=1)

    class Handler(BaseHTTPRequestHandler):
        timeout = 60

        def do_GET(self) -> None:
            content = self._begin()
            with suppress(ConnectionError):
                self.wfile.write(content)

        def do_HEAD(self) -> None:
            self._begin()

        def _begin(self) -> bytes:
            path = self.path.partition("?")[0].removeprefix("/") or "index.html"
            if path not in files:
                self.send_error(404)
                return b""
            takes_gzip = "gzip" in self.headers.get("Accept-Encoding", "")
            content = packed(path) if takes_gzip else files[path]
            self.send_response(200)
            self.send_header(
                "Content-Type", mimetypes.guess_type(path)[0] or "application/octet-stream"
            )
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Cache-Control", "no-cache")
            if takes_gzip:
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            return content

        def log_message(self, format: str, *arguments: object) -> None:
            """They would scroll the QR code away."""

    return ThreadingHTTPServer((address, port), Handler)


def announce(url: str) -> None:
    segno.make_qr(url).terminal(compact=True)
    print(f"Scan this with a phone on the same network, or open {url}")
    print("It is a try-out: over plain HTTP the app cannot be installed. Ctrl+C stops it.")
    sys.stdout.flush()


def one_address(text: str) -> str:
    with suppress(ValueError):
        if not ipaddress.IPv4Address(text).is_unspecified:
            return text
    raise argparse.ArgumentTypeError(f"{text!r} is not one IPv4 address, such as 192.168.1.20")


def port_number(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="dev.py phone", description=__doc__)
    parser.add_argument(
        "--address", type=one_address, help="which of this computer's addresses to listen on"
    )
    parser.add_argument("--port", type=port_number, default=USUAL_PORT, help="default: %(default)s")
    options = parser.parse_args(arguments)
    address, files = options.address or own_address(), dict[str, bytes]()
    try:
        server = server_for(files, address, options.port)
    except OSError as error:
        causes = {
            errno.EADDRINUSE: "it is in use. Choose another with --port",
            errno.EADDRNOTAVAIL: "that is not an address of this computer",
        }
        cause = causes.get(error.errno or 0, error.strerror)
        sys.exit(f"Cannot listen on {address}:{options.port}: {cause}.")
    with server, suppress(KeyboardInterrupt):
        print("Building the web app…", flush=True)
        files |= web.site.build_or_exit(ROOT / "dist" / "phone")
        announce(f"http://{address}:{server.server_port}/")
        server.serve_forever()


if __name__ == "__main__":
    main()
