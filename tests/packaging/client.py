"""Stands in for the Flutter client: speaks Flet's protocol and keeps what it is sent."""

from dataclasses import fields

import flet as ft
import msgpack
from flet.messaging.protocol import MessageAction

PATIENCE = 60  # Seconds. Only a failing test waits this long.
DEVICES = {"android": ft.AndroidDeviceInfo, "ios": ft.IosDeviceInfo, "linux": ft.LinuxDeviceInfo}


def nested(value):
    yield value
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from nested(item)


def texts_in(value):
    return {item for item in nested(value) if isinstance(item, str)}


class Client:
    """A device that knows its language, and has no haptics, wakelock or other service."""

    def __init__(self, send, receive, *, platform, language="en"):
        self._send, self._receive = send, receive
        self._device = {field.name: None for field in fields(DEVICES[platform])}
        self._device["locales"] = [{"language_code": language}]
        self._heard = []
        page = {"route": "/", "platform": platform, "width": 360, "height": 640}
        self._tell(MessageAction.REGISTER_CLIENT, session_id="", page_name="", page=page)

    @property
    def texts(self):
        return texts_in(self._heard)

    def wait_for(self, *texts):
        while missing := set(texts) - self.texts:
            try:
                self._listen()
            except TimeoutError:
                raise AssertionError(f"Never saw {missing}, only {sorted(self.texts)}") from None

    def tap(self, text):
        self.wait_for(text)
        controls = (item for item in nested(self._heard) if isinstance(item, dict))
        button = next(c for c in controls if c.get("on_click") and text in texts_in(c))
        self._tell(MessageAction.CONTROL_EVENT, target=button["_i"], name="click", data=None)

    def _tell(self, action, **body):
        self._send(b"\0" + msgpack.packb([action.value, body]))

    def _listen(self):
        action, body = msgpack.unpackb(self._receive()[1:], strict_map_key=False)
        assert action != MessageAction.SESSION_CRASHED.value, body
        self._heard.append(body)
        if action == MessageAction.INVOKE_METHOD.value:
            call = {key: body[key] for key in ("control_id", "call_id")}
            result = self._device if body["name"] == "get_device_info" else None
            error = None if result else "not available"
            self._tell(MessageAction.INVOKE_METHOD, **call, result=result, error=error)
