"""`dev.py phone`, on loopback only."""

import gzip
import mimetypes
import threading
from contextlib import closing
from http.client import HTTPConnection

import pytest
import zxingcpp
from PIL import Image

import phone

FILES = {"index.html": b"<p>the app", "worker.js": b"1", "a/b.mjs": b"2", "c.wasm": b"3"}


@pytest.fixture
def port():
    mimetypes.add_type("text/plain", ".js")  # As a Windows registry may.
    with phone.server_for(FILES, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server.server_port
        server.shutdown()


def ask(port, path, method="GET", **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        return response.status, response.getheader("Content-Type"), response.read()


def test_it_serves_the_site(port):
    assert ask(port, "/?from=qr") == (200, "text/html", b"<p>the app")
    assert ask(port, "/worker.js") == (200, "text/javascript", b"1")
    assert ask(port, "/a/b.mjs", "HEAD") == (200, "text/javascript", b"")
    assert gzip.decompress(ask(port, "/c.wasm", **{"Accept-Encoding": "gzip"})[2]) == b"3"


def test_it_serves_nothing_else(port):
    for path in ("/a/", "/pyproject.toml", "/../pyproject.toml", "/ws"):
        assert ask(port, path)[0] == 404
    assert ask(port, "/", "PUT")[0] == 501


def test_the_printed_code_scans_as_the_address(capsys):
    phone.announce("http://127.0.0.1:8551/")
    rows = [row for row in capsys.readouterr().out.splitlines() if row.startswith("█")]
    light = [[sign in half for sign in row] for row in rows for half in ("█▀", "█▄")]
    picture = Image.new("L", (len(light[0]), len(light)))
    picture.putdata([255 * dot for row in light for dot in row])
    picture = picture.resize((6 * picture.width, 6 * picture.height), Image.Resampling.NEAREST)
    assert [code.text for code in zxingcpp.read_barcodes(picture)] == ["http://127.0.0.1:8551/"]


@pytest.mark.parametrize(
    ("option", "value", "words"),
    [("--address", "my laptop", "not one IPv4 address"), ("--port", "70000", "not a port")],
)
def test_a_bad_option_is_named(capsys, option, value, words):
    with pytest.raises(SystemExit):
        phone.main(["--address", "127.0.0.1", option, value])
    assert words in capsys.readouterr().err


def test_a_port_in_use_is_told_before_the_build(port):
    with pytest.raises(SystemExit, match=r"in use\. Choose another with --port"):
        phone.main(["--address", "127.0.0.1", "--port", str(port)])
