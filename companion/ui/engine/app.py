"""One window's state, and the verbs that screens call. Nothing here draws."""

import time
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from typing import Any, Concatenate, Generic, ParamSpec, Self, TypeAlias, TypeVar, cast

from companion.play.history import Played
from companion.play.session import Session
from companion.play.settings import Settings
from companion.rules.campaign import CampaignT, CharacterT, Result
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource, FaceNeeded, ScriptedDice
from companion.rules.lifetime import Lasts, after
from companion.rules.model import Frozen
from companion.rules.refusal import Reason, Refusal
from companion.ui.engine import desk, drafts
from companion.ui.engine.background import Background
from companion.ui.engine.desk import Desk, Shown
from companion.ui.engine.games import GameScreens, screens_of
from companion.ui.engine.host import Host, Offline
from companion.ui.engine.page import PageChannel
from companion.ui.engine.panels import Panel
from companion.ui.engine.platform import Platform
from companion.ui.kit import i18n
from companion.ui.kit.base import Tap
from companion.ui.kit.screen import Screen

DraftT = TypeVar("DraftT")
Arguments = ParamSpec("Arguments")


@dataclass(frozen=True)
class Order:
    """A command on its way to the session, perhaps waiting for the faces of real dice."""

    command: Command
    real_dice: bool = False
    corrects: int | None = None
    earlier_form: Command | None = None
    """Of the roll that it corrects."""
    then: Tap | None = None
    merge: Hashable = None

    def is_stale(self, session: Session) -> bool:
        """Undo has taken back the roll, or a follow-up that this would bring back unseen."""
        roll = session.open_roll(self.corrects)
        return self.corrects is not None and (roll is None or roll.command != self.earlier_form)


class App(Generic[CampaignT, CharacterT]):
    def __init__(self, host: Host, clock: Callable[[], float] = time.monotonic) -> None:
        self.host = host
        self.clock = clock
        record = host.session.record
        self.tab, self.panels = desk.place(host.session.workspace.desk(record))
        self.toast = ""
        self.crash: BaseException | None = None
        self.device_language = "en"
        self.rolls = 0
        self.spins = 0
        self.reduced_motion = False
        self.on_result: list[Callable[[Result], None]] = []
        self.on_settings: list[Callable[[], None]] = []
        self.on_face_needed: Callable[[Order, FaceNeeded], None] = lambda order, needed: None
        self.pending: list[Callable[[], Awaitable[object]]] = []
        self.page: PageChannel | None = None
        """None outside a browser."""
        self.platform = Platform()
        self.background = Background(clock)
        self.desks: dict[tuple[str, int], Desk] = {}
        self._panels_campaign, self._panels_character = record.id, self.who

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
    def in_safari_tab(self) -> bool:
        """And with an icon to be had, which a try-out has not."""
        is_installable = self.host.web_app and self.host.offline is not Offline.TRY_OUT
        return is_installable and self.platform.is_safari_tab

    @property
    def place(self) -> str:
        return self.panels[-1].key if self.panels else self.tab

    @property
    def desk(self) -> Desk:
        record, workspace = self.session.record, self.session.workspace
        key = record.id, workspace.desks_dropped[record.id]
        if key not in self.desks:
            self.desks[key] = desk.restored(workspace.desk(record), record.last_id)
        return self.desks[key]

    def remember(self) -> None:
        """Hand the workspace all that a restart should bring back."""
        self.close_stale_panels()
        self.session.workspace.set_desk(
            self.session.record, self.desk.stored(self.tab, self.panels)
        )

    def result_at(self, place: str) -> Played | None:
        """A result shows where it came up. An open roll whose panel has closed shows on its tab."""
        session, who = self.session, self.who
        if not self.desk.shown:
            return None
        steps = {played.id: played for played in session.timeline}
        mine = (each for each in reversed(self.desk.shown) if each.who == who)
        shown = next((each for each in mine if each.step in steps), None)
        if shown is None or shown.dismissed:
            return None
        played = steps[shown.step]
        if session.open_roll(played.id) is None:
            return played if played is session.latest and shown.place == place else None
        is_open = any(panel.key == shown.place for panel in self.panels)
        return played if place == (shown.place if is_open else shown.tab) else None

    def dismiss_result(self) -> None:
        """Only the card goes. An open roll stays within reach."""
        if played := self.result_at(self.place) or self.result_at(self.tab):
            self.desk.show(Shown(played.id, self.place, self.tab, self.who, dismissed=True))

    def configure(self, **changes: Any) -> None:
        self.session.library.configure(**changes)
        for listener in self.on_settings:
            listener()

    def go(self, tab: str) -> None:
        self.tab = tab
        self.panels.clear()

    def open(
        self,
        view: Callable[Concatenate[Self, Arguments], Screen],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> None:
        """Open the panel `view(app, *arguments)`. It closes by itself if what it shows is gone."""
        self.carry_panels()
        taken = {panel.key for panel in self.panels}
        while (key := f"panel {self.desk.panels_opened + 1}") in taken:
            self.desk.panels_opened += 1
        self.desk.panels_opened += 1
        self.panels.append(Panel(key, view, arguments, keywords))

    def replace_panel(self, view: Callable[..., Screen], *arguments: Any) -> None:
        """Show another view in the top panel, which keeps its place and its controls."""
        self.panels[-1] = Panel(self.place, view, arguments)

    def opener(self, view: Callable[..., Screen], *arguments: Any, **keywords: Any) -> Tap:
        return partial(self.open, view, *arguments, **keywords)

    def opener_once(self, view: Callable[..., Screen], key: str) -> Tap:
        """For a button that is always in sight: its panel replaces the others, or closes."""

        def toggle() -> None:
            self.carry_panels()
            self.panels = [] if self.place == key else [Panel(key, view)]

        return toggle

    def close(self) -> None:
        del self.panels[-1:]

    def close_all(self) -> None:
        self.panels.clear()

    def carry_panels(self) -> None:
        """For a panel that changes the campaign on purpose: the open panels stay."""
        self._panels_campaign, self._panels_character = self.session.record.id, self.who

    def close_stale_panels(self) -> None:
        """Undo or another window can open another campaign, even of another game."""
        if self._panels_campaign != self.session.record.id:
            self.close_all()
        elif self._panels_character != self.who:
            # A pad's closure holds the choices of the character for whom it was opened.
            self.panels = list(takewhile(lambda panel: panel.stored, self.panels))
            self.carry_panels()

    def tell(self, message: str) -> None:
        """Show a short message, which leaves by itself."""
        self.toast = message

    def run(self, task: Callable[[], Awaitable[object]]) -> None:
        """Start something that waits on the device, such as a file dialog."""
        self.pending.append(task)

    def draft(self, kind: type[DraftT], key: Hashable = None) -> DraftT:
        """Choices not yet acted on, such as a half-built spell. Each character has their own."""
        draft = self._draft(kind, key)
        if draft is None and not isinstance(draft := kind(), Frozen):
            self.keep(draft, key)  # It may be a cache that fills itself.
        return cast(DraftT, draft)

    def draft_or(self, first: DraftT, key: Hashable = None) -> DraftT:
        """A draft that starts as `first`."""
        draft = self._draft(type(first), key)
        return first if draft is None else cast(DraftT, draft)

    def keep(self, draft: object, key: Hashable = None) -> None:
        name = drafts.slot(self.who, type(draft), key)
        drafts.write(self.desk.drafts, name, draft, self.campaign.period)

    def spend(self, kind: type[Frozen], key: Hashable = None) -> None:
        """The draft has been rolled: what was chosen for one roll goes."""
        if (draft := self._draft(kind, key)) is not None:
            self.keep(after(Lasts.ROLL, draft), key)

    def forget_drafts(self) -> None:
        self.desk.drafts.clear()
        self.desk.shown = ()

    def _draft(self, kind: type, key: Hashable) -> Any:
        name = drafts.slot(self.who, kind, key)
        return drafts.read(self.desk.drafts, name, kind, self.campaign.period)

    def do(
        self,
        command: Command,
        *,
        real_dice: bool = False,
        then: Tap | None = None,
        merge: Hashable = None,
    ) -> None:
        """Run a command and show its result. Edits in a row with one `merge` undo as one."""
        self._start(Order(command, real_dice, then=then, merge=merge))

    def correct(self, roll_id: int, command: Command, *, then: Tap | None = None) -> None:
        """Run an open roll in a new form, with the kind of dice that rolled it."""
        if (roll := self.session.open_roll(roll_id)) is None:
            raise Refusal(Reason.TOO_LATE)
        self._start(Order(command, roll.real_dice, roll_id, roll.command, then))

    def _start(self, order: Order) -> None:
        real_dice = order.real_dice or self.settings.real_dice
        try:
            self.finish(order, ScriptedDice(()) if real_dice else None)
        except FaceNeeded as needed:
            self.on_face_needed(order, needed)

    def finish(self, order: Order, dice: DiceSource | None, *, leaving: bool = False) -> None:
        """Hand it to the session. `leaving` closes the panel that asked for its faces."""
        real_dice = order.real_dice or leaving
        played = self.session.run(
            order.command, dice, corrects=order.corrects, real_dice=real_dice, merge=order.merge
        )
        if leaving:
            self.close()
        if order.then:
            before = dict(self.desk.drafts)
            order.then()
            if order.corrects is None:
                self.desk.note_spent(played.id, before)
        if played.result is not None and played.result.has_card:
            if order.corrects is None:
                self.desk.show(Shown(played.id, self.place, self.tab, self.who))
            self.rolls += 1
            for listener in self.on_result:
                listener(played.result)


AnyApp: TypeAlias = App[Any, Any]
