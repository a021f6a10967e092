import json
import mimetypes
import re
from contextlib import closing
from http.client import HTTPConnection
from posixpath import normpath

import pytest
from starlette.responses import FileResponse

from companion.launch import server
from tests.launch.running import serving

pytestmark = pytest.mark.xdist_group("local server")
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


@pytest.fixture(scope="module")
def port(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data"), "--web") as app:
        yield app.port


def get(port, path, headers=None):
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("GET", path, headers=headers or {})
        response = connection.getresponse()
        return response, b"" if response.status == 101 else response.read()


def test_it_listens_on_loopback_only():
    with server._listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_a_free_port_stands_in_for_the_usual_one(monkeypatch):
    with server._listen(0) as usual:
        monkeypatch.setattr(server, "USUAL_PORT", usual.getsockname()[1])
        with server._listen(None) as other:
            assert other.getsockname() != usual.getsockname()


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"])
def test_its_own_page_is_answered(port, name):
    headers = {"Host": f"{name}:{port}", "Origin": f"http://{name}:{port}"}
    assert get(port, "/", headers)[0].status == 200
    assert get(port, "/ws", headers | UPGRADE)[0].status == 101


@pytest.mark.parametrize(
    ("header", "value"),
    [
        ("Host", "other.test:{port}"),
        ("Host", "localhost.other.test:{port}"),
        ("Host", "127.0.0.1"),
        ("Origin", "http://other.test"),
        ("Origin", "http://127.0.0.1:{port}.other.test"),
        ("Origin", "http://127.0.0.1:1"),
        ("Origin", "null"),
    ],
)
def test_a_foreign_host_or_origin_is_refused(port, header, value):
    headers = {header: value.format(port=port)}
    assert get(port, "/", headers)[0].status == 403
    assert get(port, "/ws", headers | UPGRADE)[0].status == 403


@pytest.mark.parametrize("body", ["", "[]", '{"tab": "gone", "name": "scan", "answer": 1}'])
def test_only_an_open_tab_of_its_own_can_answer(port, body):
    for headers, status in (({}, 400), ({"Origin": "http://other.test"}, 403)):
        with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
            connection.request("POST", "/answer", body, headers)
            assert connection.getresponse().status == status


def test_the_page_may_load_nothing_from_elsewhere(port):
    response, page = get(port, "/")
    policy = response.getheader("Content-Security-Policy")
    assert policy.startswith("default-src 'self' ")
    assert "frame-ancestors 'none'" in policy
    assert response.getheader("Access-Control-Allow-Origin") is None
    for path in re.findall(r'(?:src|href)="([^"]+)"', page.decode()):
        assert get(port, f"/{path.lstrip('/')}")[0].status == 200


def test_every_font_is_served(port):
    families = json.loads(get(port, "/assets/FontManifest.json")[1])
    assert {"Roboto", "MaterialIcons", "Inter"} <= {family["family"] for family in families}
    for family in families:
        assert get(port, normpath(f"/assets/{family['fonts'][0]['asset']}"))[0].status == 200


def test_files_outside_the_assets_are_not_served(port):
    assert get(port, "/../pyproject.toml")[0].status == 404


def test_scripts_keep_their_type_whatever_the_windows_registry_says():
    mimetypes.add_type("text/plain", ".js")
    server._application(print, bool)
    assert FileResponse("main.dart.js").media_type == "text/javascript"
