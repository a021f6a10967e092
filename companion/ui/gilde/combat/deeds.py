"""Every action of a turn, at its cost."""

from collections.abc import Callable
from functools import partial

from companion.rules.gilde.actions.contests import Purpose, contest_cost
from companion.rules.gilde.actions.deeds import Act, Ready
from companion.rules.gilde.character import Character
from companion.rules.gilde.cost import Cost, Timing, cost_of, out_of_turn
from companion.rules.gilde.creature import Cover, Creature, Readied, Who
from companion.rules.gilde.fight import Deed
from companion.rules.gilde.movement import speed
from companion.rules.refusal import why_not
from companion.ui.forms.dock import rule_link
from companion.ui.forms.paging import paged
from companion.ui.gilde.app import GildeApp, objection, titled
from companion.ui.gilde.combat.attack import attack
from companion.ui.gilde.combat.distance import movement
from companion.ui.gilde.combat.readying import readied_banner, readying
from companion.ui.gilde.names import say
from companion.ui.gilde.phrases import ap_text, distance, joined
from companion.ui.gilde.spells.book import spell_row
from companion.ui.gilde.timing import back_to_own_turn, timing_choice, timing_of
from companion.ui.gilde.wording import price_parts
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.words import explain


def deeds(app: GildeApp, who: Who) -> Screen:
    actor, timing = app.campaign.creature(who), timing_of(app, who)

    def price(deed: Deed, when: Timing) -> str:
        parts = [] if when is Timing.TURN else price_parts(app.campaign, who, deed.ap, when)
        return joined(*parts) or ap_text(deed.ap)

    def simple(deed: Deed, about: str = "", label: str = "", cover: Cover = Cover.HALF) -> Button:
        command = Act(who=who, deed=deed, timing=timing_of(app, who, deed.ap), cover=cover)
        return Button(
            label or say(deed),
            partial(app.do, command, then=done),
            caption=joined(price(deed, command.timing), about),
            why_not=objection(app, command),
        )

    def hold(purpose: Purpose) -> Button:
        deed, tap = Deed(purpose), partial(_open_hold, app, who, purpose)
        refused = _unpayable(partial(contest_cost, app.campaign, who, purpose, timing))
        return Button(say(deed), tap, caption=price(deed, timing), why_not=refused)

    def done() -> None:
        back_to_own_turn(app, who)
        app.close()

    fields = speed(actor.movement, actor.statuses, app.campaign.house_rules)
    when, waiting = timing_choice(app, who, None), out_of_turn(app.campaign, who)
    strike = Button(
        say(Deed.ATTACK),
        app.opener(attack, who),
        caption=price(Deed.ATTACK, timing_of(app, who, Deed.ATTACK.ap, attack=True)),
        # Out of turn it stays open, for an opportunity attack.
        why_not=""
        if waiting
        else _unpayable(partial(cost_of, app.campaign, who, Deed.ATTACK.ap, timing)),
    )
    buttons = [
        simple(Deed.MOVE, distance(fields)),
        strike,
        simple(Deed.REPOSITION, _("1 field, provokes nobody")),
        simple(Deed.STAND_UP),
        simple(Deed.TAKE_COVER, _("within 1 field"), say(Cover.HALF)),
        simple(Deed.TAKE_COVER, _("within 1 field"), say(Cover.FULL), Cover.FULL),
        hold(Purpose.GRAPPLE),
        hold(Purpose.SHOVE),
        hold(Purpose.BREAK_FREE),
        Button(
            _("Ready an action"),
            app.opener(readying, who),
            caption=_("paid in advance"),
            why_not=objection(app, Ready(who=who, readied=Readied(ap=0))),
        ),
        simple(Deed.SWAP_WEAPONS, _("stow and draw")),
        simple(Deed.USE, _("item, door, lever")),
        simple(Deed.FREE, _("speak, draw, drop")),
        Button(_("Distances"), app.opener(movement, who), caption=_("in metres")),
    ]
    fighting = app.campaign.is_fighting(who)
    left = _("{ap} AP left").format(ap=actor.ap)
    return Screen(
        [
            readied_banner(app, actor),
            *(when if waiting else ()),
            heading(
                left if fighting else _("Outside a fight an AP is 2 seconds, and is not spent.")
            ),
            Grid(buttons, columns=2),
            *_own_actions(app, actor),
            *(() if waiting else when),
        ],
        title=titled(app, pgettext("gilde", "Actions"), who),
        actions=[rule_link(app, "turn")],
    )


def _open_hold(app: GildeApp, who: Who, purpose: Purpose) -> None:
    from companion.ui.gilde.rolls.opposed import open_for

    open_for(app, who, purpose)


def _unpayable(cost: Callable[[], Cost]) -> str:
    refusal = why_not(cost)
    return explain(refusal) if refusal else ""


def _own_actions(app: GildeApp, actor: Creature) -> list[Child]:
    if not isinstance(actor, Character) or not actor.spells:
        return []
    row = partial(spell_row, app, actor.who)
    title = heading(_("Spells and class actions"))
    return [title, *paged(app, ("own actions", actor.id), actor.spells, row, size=6)]
