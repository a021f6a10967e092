"""The three buttons of the fight screen."""

from dataclasses import dataclass, replace
from functools import partial

from companion.rules.umbral.actions.attack import Attack
from companion.rules.umbral.actions.defence import Defence
from companion.rules.umbral.actions.end_turn import EndTurn, runs_the_fight
from companion.rules.umbral.actions.time import NextRound
from companion.rules.umbral.roll import Preview
from companion.rules.umbral.states import BLEEDING_PER_ROUND, State
from companion.ui.engine.viewport import ENLARGED_FROM
from companion.ui.forms.dock import MAIN_BUTTON
from companion.ui.kit.base import Child, Room, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, pgettext, signed
from companion.ui.kit.layout import Grid, Row
from companion.ui.kit.text import Span, Text
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import explain, named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.combat.stance import Stance, spend_stance
from companion.ui.umbral.names import foe_name
from companion.ui.umbral.rolling.captions import against, caption
from companion.ui.umbral.rolling.follow_ups import my_dice

_BLOW_WIDTH, _ONWARD_WIDTH = 3, 2


@dataclass(frozen=True, kw_only=True)
class FightButtons(Row):
    """They keep their places whatever their captions say, so the thumb can learn them."""

    level: bool = True

    def fitted(self, room: Room) -> Widget:
        if room.text_scale < ENLARGED_FROM:
            return self
        return Grid([replace(each, grow=1) for each in self.parts()]).fitted(room)


def blow_button(
    app: UmbralApp, verb: str, blow: Attack | Defence, preview: Preview, *, main: bool
) -> Button:
    campaign, real_dice = app.campaign, app.draft(Stance).real_dice
    roller, foe = blow.hero(campaign), blow.opponent(campaign)
    first = [
        named(roller.name) if roller and roller.id != app.who else "",
        foe_name(foe.name) if foe else "",
        against(preview),
        my_dice(real_dice),
    ]
    label, said = f"{verb} {signed(preview.bonus)}", caption(blow, preview, campaign, *first)
    # The main button's usual letters are too large for a third of a phone.
    small = (Span(f"\n{said}", Style.CAPTION, Tone.ON_PRIMARY),) if said else ()
    face = Text(label, Style.LABEL, Tone.ON_PRIMARY, then=small, centred=True)
    return Button(
        label,
        partial(app.do, blow, real_dice=real_dice, then=partial(spend_stance, app)),
        caption=said,
        why_not=explain(preview.refusal) if preview.refusal else "",
        look=Look.PRIMARY if main else Look.RAISED,
        face=face if main and not preview.refusal else None,
        padding=(5, 5),
        grow=_BLOW_WIDTH,
        key=MAIN_BUTTON if main else "other blow",
    )


def onward_button(app: UmbralApp) -> Child:
    hero, campaign = app.character, app.campaign
    if hero is None or runs_the_fight(campaign):
        label, onward = pgettext("umbral", "Next round"), partial(app.do, NextRound())
        return campaign.in_fight and Button(label, onward, grow=_ONWARD_WIDTH)
    ends = [
        hero.suffers(State.BLEEDING)
        and _("bleeding {points}").format(points=signed(-BLEEDING_PER_ROUND)),
        hero.turn.charged and _("ends the charge"),
    ]
    return Button(
        _("End my turn"),
        partial(app.do, EndTurn(who=hero.id)),
        caption=" · ".join(each for each in ends if each),
        grow=_ONWARD_WIDTH,
    )
