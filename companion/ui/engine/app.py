"""One window's state, and the verbs that screens call. Nothing here draws."""

import time
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeAlias, TypeVar, cast

from companion.play.session import Session
from companion.play.settings import Settings
from companion.rules.campaign import Action, CampaignT, CharacterT, Result
from companion.rules.dice.source import DiceSource, FaceNeeded, ScriptedDice
from companion.rules.refusal import Reason, Refusal
from companion.ui.engine.games import FIRST_TAB, GameScreens, screens_of
from companion.ui.engine.host import Host
from companion.ui.kit import i18n
from companion.ui.kit.base import Tap
from companion.ui.kit.screen import View, later

DOUBLE_TAP_SECONDS = 0.4

DraftT = TypeVar("DraftT")


@dataclass(frozen=True, eq=False)
class Panel:
    """A screen opened over the tabs."""

    view: View
    key: str


@dataclass(frozen=True)
class Roll:
    """An action on its way to the session, perhaps waiting for the faces of real dice."""

    action: Action[Any]
    amends: bool
    then: Tap | None


class App(Generic[CampaignT, CharacterT]):
    def __init__(self, host: Host, clock: Callable[[], float] = time.monotonic) -> None:
        self.host = host
        self.clock = clock
        self.tab = FIRST_TAB
        self.panels: list[Panel] = []
        self.toast = ""
        self.crash: BaseException | None = None
        self.device_language = "en"
        self.result_place: str | None = None
        """The key of the tab or panel that shows the latest result."""
        self._result_seen_by: int | None = None
        self.rolls = 0
        self.spins = 0
        self.reduced_motion = False
        self.on_result: list[Callable[[Result], None]] = []
        self.on_settings: list[Callable[[], None]] = []
        self.pending: list[Callable[[], Awaitable[object]]] = []
        self.last_action_at = -DOUBLE_TAP_SECONDS
        self._drafts: dict[Hashable, Any] = {}
        self._panels_opened = 0
        self._panels_campaign = ""
        self._real_dice_last = False

    @property
    def session(self) -> Session:
        return self.host.session

    @property
    def campaign(self) -> CampaignT:
        return cast(CampaignT, self.session.campaign)

    @property
    def character(self) -> CharacterT | None:
        return cast(CharacterT | None, self.session.character)

    @property
    def hero(self) -> CharacterT:
        """The character, for screens that need one. Without one, their panel closes."""
        character = self.character
        if character is None:
            raise Refusal(Reason.NEEDS_CHARACTER)
        return character

    @property
    def who(self) -> int | None:
        character = self.character
        return character.id if character else None

    @property
    def screens(self) -> GameScreens:
        return screens_of(self.session.record.game)

    @property
    def settings(self) -> Settings:
        return self.session.library.settings

    @property
    def language(self) -> str:
        return i18n.first_known([self.host.language, self.settings.language, self.device_language])

    @property
    def place(self) -> str:
        return self.panels[-1].key if self.panels else self.tab

    def result_at(self, place: str) -> Result | None:
        """The latest result stays where it was rolled, and with the character then on screen."""
        latest = self.session.latest
        here = latest and self.result_place == place and self._result_seen_by == self.who
        return latest.result if latest and here else None

    def configure(self, **changes: Any) -> None:
        self.session.library.configure(**changes)
        for listener in self.on_settings:
            listener()

    def go(self, tab: str) -> None:
        self.tab = tab
        self.panels.clear()

    def open(self, view: Callable[..., Any], *arguments: Any, **keywords: Any) -> None:
        """Open the panel `view(app, *arguments)`. It closes by itself if what it shows is gone."""
        self.carry_panels()
        self._panels_opened += 1
        key = f"panel {self._panels_opened}"
        self.panels.append(Panel(lambda app: view(app, *arguments, **keywords), key))

    def replace_panel(self, view: Callable[..., Any], *arguments: Any) -> None:
        """Show another view in the top panel, which keeps its place and its controls."""
        self.panels[-1] = Panel(lambda app: view(app, *arguments), self.place)

    def opener(self, view: Callable[..., Any], *arguments: Any, **keywords: Any) -> Tap:
        return partial(self.open, view, *arguments, **keywords)

    def opener_once(self, view: View, key: str) -> Tap:
        """For a button that is always in sight: its panel replaces the others, or closes."""

        def toggle() -> None:
            self.carry_panels()
            self.panels = [] if self.place == key else [Panel(view, key)]

        return toggle

    def close(self) -> None:
        del self.panels[-1:]

    def close_all(self) -> None:
        self.panels.clear()

    def carry_panels(self) -> None:
        """For a panel that changes the campaign on purpose: the open panels stay."""
        self._panels_campaign = self.session.record.id

    def close_stale_panels(self) -> None:
        """Undo or another window can open another campaign, even of another game."""
        if self._panels_campaign != self.session.record.id:
            self.close_all()

    def tell(self, message: str) -> None:
        """Show a short message, which leaves by itself."""
        self.toast = message

    def run(self, task: Callable[[], Awaitable[object]]) -> None:
        """Start something that waits on the device, such as a file dialog."""
        self.pending.append(task)

    def draft(self, kind: type[DraftT], key: Hashable = None) -> DraftT:
        """Choices not yet acted on, such as a half-built spell. Each character has their own."""
        slot = self._slot(kind, key)
        if slot not in self._drafts:
            self._drafts[slot] = kind()
        return cast(DraftT, self._drafts[slot])

    def draft_or(self, first: DraftT, key: Hashable = None) -> DraftT:
        """A draft that starts as `first`."""
        return cast(DraftT, self._drafts.get(self._slot(type(first), key), first))

    def keep(self, draft: object, key: Hashable = None) -> None:
        self._drafts[self._slot(type(draft), key)] = draft

    def forget_drafts(self) -> None:
        self._drafts.clear()

    def _slot(self, kind: type, key: Hashable) -> Hashable:
        return self.session.record.id, self.who, kind, key

    def edit(self, change: Callable[[CampaignT], CampaignT], merge: Hashable = None) -> None:
        """A change with no dice and no result. Edits in a row with one `merge` undo as one."""
        self.session.perform(lambda campaign, _dice: (change(campaign), None), merge=merge)

    def edit_character(
        self, change: Callable[[CharacterT], CharacterT], merge: Hashable = None
    ) -> None:
        changed = change(self.hero)
        self.edit(lambda campaign: campaign.with_character(changed), merge)

    def do(
        self, action: Action[CampaignT], *, real_dice: bool = False, then: Tap | None = None
    ) -> None:
        """Perform an action and show its result. `then` runs once it is done."""
        self._start(Roll(action, False, then), real_dice or self.settings.real_dice)

    def amend(self, action: Action[CampaignT]) -> None:
        """Replace the latest result, with the same kind of dice that rolled it."""
        self._start(Roll(action, True, None), self._real_dice_last or self.settings.real_dice)

    def repeat(self, action: Action[CampaignT]) -> None:
        """Do something again, with the same kind of dice as last time."""
        self.do(action, real_dice=self._real_dice_last)

    def _start(self, roll: Roll, real_dice: bool) -> None:
        if self.clock() - self.last_action_at < DOUBLE_TAP_SECONDS:
            return
        try:
            self.finish(roll, ScriptedDice(()) if real_dice else None)
        except FaceNeeded as needed:
            self.open(later("results.real_dice", "ask_face"), roll, (), needed)

    def finish(self, roll: Roll, dice: DiceSource | None, *, leaving: bool = False) -> None:
        """Hand a roll to the session. `leaving` closes the panel that asked for its faces."""
        result = (self.session.amend if roll.amends else self.session.perform)(roll.action, dice)
        self.last_action_at = self.clock()
        self._real_dice_last = dice is not None
        if leaving:
            self.close()
        if roll.then:
            roll.then()
        if result is not None:
            self.result_place, self._result_seen_by = self.place, self.who
            self.rolls += 1
            for listener in self.on_result:
                listener(result)


AnyApp: TypeAlias = App[Any, Any]
