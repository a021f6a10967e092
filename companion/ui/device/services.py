"""Vibration, keeping the screen on, reduced motion, and saving when the app is put away."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from functools import cached_property, partial

import flet as ft

from companion.rules.campaign import Result
from companion.ui.engine.app import AnyApp
from companion.ui.engine.platform import Platform
from companion.ui.results.changes import worded
from companion.ui.results.report import Moment

log = logging.getLogger(__name__)

Task = Callable[[], Awaitable[object]]
ANSWER_SECONDS = 5
PHONES = (ft.PagePlatform.ANDROID, ft.PagePlatform.IOS)
IN_SIGHT = (ft.AppLifecycleState.SHOW, ft.AppLifecycleState.RESUME, ft.AppLifecycleState.RESTART)


class Force(Enum):
    LIGHT = auto()
    MEDIUM = auto()
    HEAVY = auto()
    LONG = auto()


RHYTHMS: dict[Moment | None, list[tuple[Force, float]]] = {
    None: [(Force.MEDIUM, 0)],
    Moment.BEST: [(Force.LIGHT, 0.09), (Force.MEDIUM, 0.09), (Force.HEAVY, 0)],
    Moment.WORST: [(Force.LONG, 0.3), (Force.LONG, 0)],
    Moment.BACKLASH: [(Force.HEAVY, 0.05)] * 5,
}
"""Each impact with the seconds of rest after it: a flourish, two thuds and a rattle."""


class DeviceServices:
    """The services are made on first use and kept here: Flet drops those that nothing holds."""

    def __init__(self, page: ft.Page, app: AnyApp, spawn: Callable[[Task], None]) -> None:
        self._app = app
        self._spawn = spawn
        self._awake = False
        self._can_vibrate = page.platform in PHONES
        page.on_app_lifecycle_state_change = self._lifecycle_changed
        app.on_result.append(self._vibrate)
        app.on_settings.append(self._follow_settings)

    def begin(self) -> None:
        """Also on coming back: a page that was hidden or reloaded has lost its wake lock."""
        self._follow_settings(again=True)
        self._try(self._learn_motion)
        if page := self._app.page:
            page.call("platform", self._app.platform.model_dump(), self._learn_platform)

    def _learn_platform(self, facts: object) -> None:
        self._app.platform = Platform.model_validate(facts)

    @cached_property
    def _haptics(self) -> "ft.HapticFeedback":
        return ft.HapticFeedback()

    @cached_property
    def _wakelock(self) -> "ft.Wakelock":
        return ft.Wakelock()

    @cached_property
    def _semantics(self) -> "ft.SemanticsService":
        return ft.SemanticsService()

    def _vibrate(self, result: Result) -> None:
        if self._can_vibrate and self._app.platform.vibrates and self._app.settings.haptics:
            self._try(partial(self._beat, result))

    async def _beat(self, result: Result) -> None:
        haptics = self._haptics
        impacts: dict[Force, Task] = {
            Force.LIGHT: haptics.light_impact,
            Force.MEDIUM: haptics.medium_impact,
            Force.HEAVY: haptics.heavy_impact,
            Force.LONG: haptics.vibrate,
        }
        for force, rest in RHYTHMS[worded(self._app.screens, result).moment]:
            await impacts[force]()
            await asyncio.sleep(rest)

    def _follow_settings(self, *, again: bool = False) -> None:
        wanted = self._app.settings.keep_awake
        if wanted != self._awake or (wanted and again):
            self._awake = wanted
            if page := self._app.page:
                page.call("awake", wanted)
            else:
                self._try(self._hold_screen)

    async def _hold_screen(self) -> None:
        change: Task = self._wakelock.enable if self._awake else self._wakelock.disable
        await change()

    async def _learn_motion(self) -> None:
        features = await self._semantics.get_accessibility_features()
        self._app.reduced_motion = features.reduce_motion or features.disable_animations

    def _lifecycle_changed(self, event: ft.AppLifecycleStateChangeEvent) -> None:
        if event.state not in IN_SIGHT:
            # The system may end a hidden app without another word.
            self._app.host.flush()
        elif event.state is ft.AppLifecycleState.SHOW:
            self.begin()
            self._app.host.changed()

    def _try(self, task: Task) -> None:
        """A device may lack any of these services, and the game goes on without them."""

        async def quietly() -> None:
            try:
                await asyncio.wait_for(task(), ANSWER_SECONDS)
            except Exception as error:
                log.info("The device did not do as asked: %r", error)

        self._spawn(quietly)
