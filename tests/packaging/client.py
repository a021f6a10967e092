"""Stands in for the Flutter client: speaks Flet's protocol and keeps the texts it is sent."""

import msgpack
from flet.messaging.protocol import MessageAction

PATIENCE = 60  # Seconds. Only a failing test waits this long.


def strings_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings_in(item)


class Client:
    def __init__(self, send, receive, *, platform):
        self._send, self._receive = send, receive
        self.texts = set()
        page = {"route": "/", "platform": platform, "width": 360, "height": 640}
        self._tell(MessageAction.REGISTER_CLIENT, session_id="", page_name="", page=page)

    def wait_for(self, *texts):
        while missing := set(texts) - self.texts:
            try:
                self._listen()
            except TimeoutError:
                raise AssertionError(f"Never saw {missing}, only {sorted(self.texts)}") from None

    def _tell(self, action, **body):
        self._send(b"\0" + msgpack.packb([action.value, body]))

    def _listen(self):
        action, body = msgpack.unpackb(self._receive()[1:], strict_map_key=False)
        assert action != MessageAction.SESSION_CRASHED.value, body
        self.texts.update(strings_in(body))
        if action == MessageAction.INVOKE_METHOD.value:
            call = {key: body[key] for key in ("control_id", "call_id")}
            self._tell(MessageAction.INVOKE_METHOD, **call, result=None, error=None)
