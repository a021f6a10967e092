"""The table: who is there, whose turn it is, and what the whole group does."""

from functools import partial

from companion.rules.gilde.actions import turns
from companion.rules.gilde.creature import AP_PER_TURN, Creature, Side
from companion.rules.gilde.fight import Fight, Place
from companion.ui.forms.dock import MAIN_BUTTON, roll_buttons, rule_link
from companion.ui.forms.paging import paged
from companion.ui.gilde.app import GildeApp, objection, panel
from companion.ui.gilde.phrases import ap_text, conditions, joined, points_text
from companion.ui.gilde.table import results  # noqa: F401  The wording of what is done here.
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, number, pgettext
from companion.ui.kit.icons import pips
from companion.ui.kit.layout import Column, Grid, Row
from companion.ui.kit.lists import heading, link, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import named


def tab(app: GildeApp) -> Screen:
    fight = app.campaign.fight
    return _fight(app, fight) if fight else _peace(app)


def _peace(app: GildeApp) -> Screen:
    campaign = app.campaign
    fighters = [each.who for each in campaign.creatures if not each.is_gone]
    begin = partial(turns.roll_initiative, who=fighters)
    choose = link(_("choose who fights"), panel(app, "table.initiative.initiative", None))
    body: list[Child] = [
        _tools(app),
        heading(_("Foes"), bool(fighters) and choose),
        not campaign.foes and note(_("None yet. Initiative and turns work without them too.")),
        *paged(app, "foes", campaign.foes, partial(_row, app)),
        bool(campaign.characters) and heading(pgettext("gilde", "Party")),
        *paged(app, "party", campaign.characters, partial(_row, app)),
    ]
    why_not = "" if fighters else _("add a foe or a character first")
    main = roll_buttons(app, _("Roll initiative"), begin, why_not=why_not)
    return Screen(body, dock=[main], page="peace")


def _fight(app: GildeApp, fight: Fight) -> Screen:
    campaign = app.campaign
    # From the current turn on, so that whoever acts is always at the top, with no scrolling.
    coming, done = fight.order[fight.turn :], fight.order[: fight.turn]
    gone = {each.who for each in campaign.creatures if each.is_gone} - {fight.current}
    order = [each for each in (*coming, *done) if each.who not in gone]
    first_of_next_round = next((each for each in done if each.who not in gone), None)
    fallen = [each for each in fight.order if each.who in gone]

    def row(place: Place) -> Child:
        creature = campaign.lookup(place.who)
        if creature is None:
            return None
        shown = _row(app, creature, place, current=place.who == fight.current)
        if place is not first_of_next_round:
            return shown
        return Column([heading(_round(fight.round + 1)), shown], key="next round")

    waiting = [each for each in campaign.creatures if not campaign.is_fighting(each.who)]
    join = link(_("roll them in"), panel(app, "table.initiative.initiative", None))
    won = bool(campaign.foes) and all(foe.is_gone for foe in campaign.foes)
    ended = partial(app.tell, _("The fight is over. Award experience under Guild."))
    end = Button(
        _("End the fight"),
        partial(app.do, turns.end_fight, then=ended),
        look=Look.OUTLINED if won else Look.RAISED,
    )
    body: list[Child] = [
        won and end,
        heading(joined(_round(fight.round), _("6 seconds")), rule_link(app, "turn")),
        *paged(app, "order", order, row),
        bool(fallen) and heading(_("Fallen")),
        *paged(app, "fallen", fallen, row, size=6),
        bool(waiting) and heading(_("Not in the fight"), join),
        *paged(app, "waiting", waiting, partial(_row, app), size=6),
        _tools(app),
        not won and end,
    ]
    return Screen(body, dock=[_turn_buttons(app, fight)], page=f"turn {fight.round} {fight.turn}")


def _round(count: int) -> str:
    return _("Round {round}").format(round=count)


def _tools(app: GildeApp) -> Widget:
    tools = [
        (_("Add foes"), "table.foes.add"),
        (_("Area damage"), "table.area.area"),
        (pgettext("gilde", "Guild"), "table.guild.guild"),
    ]
    return Grid([Button(label, panel(app, path), look=Look.RAISED) for label, path in tools])


def _turn_buttons(app: GildeApp, fight: Fight) -> Widget:
    who = fight.current
    attack = panel(app, "combat.attack.attack", who)
    deeds = panel(app, "combat.deeds.deeds", who)
    advance = Button(
        _("Next turn"),
        partial(app.do, turns.next_turn),
        look=Look.PRIMARY,
        why_not=objection(app, turns.next_turn),
        grow=3,
        key=MAIN_BUTTON,
    )
    buttons = [
        Button(pgettext("gilde", "Attack"), attack, look=Look.RAISED, grow=2),
        Button(pgettext("gilde", "Actions"), deeds, look=Look.RAISED, grow=2),
    ]
    return Grid([*buttons, advance])


def _row(
    app: GildeApp, creature: Creature, place: Place | None = None, *, current: bool = False
) -> Widget:
    who, name = creature.who, named(creature.name)
    # The order mixes both sides, and the colour of the initiative must not be the only sign.
    foe = place is not None and who.side is Side.FOES and _("Foe")
    about = joined(points_text(creature), foe, *conditions(creature))
    open_it, key = panel(app, "table.fighter.fighter", who), f"{who.side} {who.id}"
    if place is None:
        return list_row(name, about, open_it, key=key)
    tone = Tone.MUTED if creature.is_gone else Tone.TEXT
    side = Tone.BAD if who.side is Side.FOES else Tone.ACCENT
    initiative = Text(number(place.initiative), Style.LARGE, side, centred=True)
    words = Text(name, Style.STRONG, tone, (Span(f"\n{about}", Style.SMALL, Tone.MUTED),), grow=1)
    ap = pips(min(creature.ap, AP_PER_TURN), AP_PER_TURN)
    return Button(
        name,
        open_it,
        caption=joined(about, current and _("their turn"), current and ap_text(creature.ap)),
        face=Row([Column([initiative], width=34), words, current and ap], gap=8),
        padding=(8, 6),
        selected=current,
        grow=1,
        key=key,
    )
