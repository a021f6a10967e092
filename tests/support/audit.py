"""What must hold after any tap, in both games."""

import json
from copy import copy

from pydantic_core import to_json

from companion.play.library import Library
from companion.play.session import Session
from companion.rules import ids
from companion.rules.dice.source import ScriptedDice
from companion.rules.edits import DismissDamage
from companion.ui.engine import drafts
from companion.ui.engine.app import App
from companion.ui.engine.host import Host
from companion.ui.forms.dock import MAIN_BUTTON
from companion.ui.kit import i18n
from companion.ui.kit.button import Button
from tests.support import gilde_promises, umbral_captions, umbral_damage


class Auditor:
    def __init__(self, player, counting_on=None):
        self.player = player
        self.rolls = counting_on.rolls if counting_on else 0
        self.corrections = counting_on.corrections if counting_on else 0
        self._seen = set()
        self._promise = None
        self._note()

    def after(self, button=None):
        """`button` is the one that was tapped."""
        player, session = self.player, self.player.session
        if not self._asked_for_faces:
            is_my_dice = button and (button.spoken or button.label) == i18n._("My dice")
            self._promise = self._main if is_my_dice else button
        last = session.timeline[-1] if session.timeline else None
        played = session.latest or last
        if played and played not in self._seen and session.record.id == self._record.id:
            if played.id > self._record.last_id:
                self._check_step(played)
            elif session.record.last_id > self._record.last_id:
                self._check_correction(played)
        self._seen.update(session.timeline)
        self._note()
        check_restart(player)

    def _note(self):
        session = self.player.session
        self._record, self._timeline = session.record, session.timeline
        docked = (it for it in self.player.widgets(Button) if it.key == MAIN_BUTTON)
        self._main = next(docked, None)
        panels = self.player.app.panels
        self._asked_for_faces = any(each.function.__name__ == "ask_face" for each in panels)

    def _check_step(self, played):
        if played.is_roll and self._promise:
            self.rolls += 1
            said = self._promise.name
            assert umbral_captions.unsaid(said, played, self.player.app.language) == [], said
            assert gilde_promises.unsaid(said, played) == [], said
        self._check_damage(played)

    def _check_damage(self, played):
        gone = [each for each in played.before.waiting if each not in played.after.waiting]
        placed = [] if isinstance(played.command, DismissDamage) else gone
        if self._record.game == "umbral":
            umbral_damage.check_damage(played)
            for damage in placed:
                umbral_damage.check_placed(played, damage.amount)
        else:
            assert gilde_promises.unaccounted(played) == 0
            for damage in placed:
                assert [hit.amount for hit in played.result.hits] == [damage.amount]

    def _check_correction(self, played):
        """All is played anew from before the roll, on a plain list of the final faces."""
        self.corrections += 1
        self._check_damage(played)
        place = [each.id for each in self._timeline].index(played.id)
        campaign = self._timeline[place].before
        for each in (played, *self._timeline[place + 1 :]):
            faces = ScriptedDice(face for throw in each.thrown for face in throw.faces)
            step = each.step
            with ids.drawing_on(ids.Supply(step.id, self._record.last_id + 1, step.seed, step.ids)):
                campaign, _ = each.command.run(campaign, faces)
        assert campaign == self.player.campaign


def check_restart(player):
    store = copy(player.session.library.store)
    vars(store).update({name: copy(value) for name, value in vars(store).items()})
    assert _resumed(App(Host(Session(Library(store))))) == _resumed(player.app)


def _resumed(app):
    session = app.session
    return {
        "campaign": (session.record.id, session.record.game, session.campaign),
        "character": app.who,
        "tab": app.tab,
        "drafts": json.loads(to_json(drafts.storable(app.desk.drafts))),
        "open rolls": [(roll.id, roll.command, roll.result) for roll in session.open_rolls()],
    }
