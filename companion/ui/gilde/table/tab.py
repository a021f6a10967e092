"""The table: who is there, whose turn it is, and what the whole group does."""

from dataclasses import replace
from functools import partial

from companion.rules.encounter.foes import ClearFoes
from companion.rules.gilde.actions.foes import yet_to_roll
from companion.rules.gilde.actions.turns import EndFight, RollInitiative
from companion.rules.gilde.fight import Fight, Place
from companion.ui.encounter.adding import add_foes
from companion.ui.encounter.deadliness import deadliness_button
from companion.ui.encounter.prepared import fight_notes, prepared_section
from companion.ui.encounter.rows import listed, set_open_foe
from companion.ui.encounter.scene import code_button
from companion.ui.encounter.seats import seats_link
from companion.ui.forms.dock import MAIN_BUTTON, dock_row, roll_buttons, rule_link
from companion.ui.forms.paging import paged
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.combat.attack import attack
from companion.ui.gilde.combat.deeds import deeds
from companion.ui.gilde.combat.initiative import initiative
from companion.ui.gilde.phrases import joined
from companion.ui.gilde.spells.area import area
from companion.ui.gilde.table import results  # noqa: F401  The wording of what is done here.
from companion.ui.gilde.table.guild import guild
from companion.ui.gilde.table.rows import creature_row
from companion.ui.gilde.table.seats import initiative_button
from companion.ui.gilde.timing import turn_button
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.layout import Column, Grid
from companion.ui.kit.lists import heading, link
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note


def tab(app: GildeApp) -> Screen:
    fight = app.campaign.fight
    return _fight(app, fight) if fight else _peace(app)


def _peace(app: GildeApp) -> Screen:
    campaign, row = app.campaign, partial(creature_row, app)
    fighters = yet_to_roll(campaign)
    choose = link(_("choose who fights"), app.opener(initiative, None))
    clear = link(_("clear them all"), partial(app.do, ClearFoes(standing_too=True)))
    more = link(_("+ foes"), app.opener(add_foes), _("Add foes"))
    party = (*campaign.characters, *campaign.seats)
    body: list[Child] = [
        heading(_("Foes"), bool(campaign.foes) and clear, bool(fighters) and more),
        not campaign.foes and note(_("None yet. Initiative and turns work without them too.")),
        *listed(app, campaign.foes, row),
        *prepared_section(app),
        heading(_("At the table"), bool(fighters) and choose, seats_link(app)),
        *paged(app, "party", party, row),
        not party and note(_("Add a seat for each player who has their own phone.")),
        initiative_button(app),
        _tools(app, adds_foes=False),
    ]
    main = (
        roll_buttons(app, _("Roll initiative"), RollInitiative(who=fighters))
        if fighters
        else Button(_("Add foes"), app.opener(add_foes), look=Look.PRIMARY, key=MAIN_BUTTON)
    )
    return Screen(body, dock=[main], page="peace")


def _fight(app: GildeApp, fight: Fight) -> Screen:
    campaign = app.campaign
    gone = {each.who for each in campaign.creatures if each.is_gone} - {fight.current}
    # From the current turn on, so that whoever acts is always at the top, with no scrolling.
    coming = [each for each in (fight.order[fight.turn], *fight.waiting) if each.who not in gone]
    done = [each for each in fight.done if each.who not in gone]
    fallen = [each for each in fight.order if each.who in gone]

    def row(place: Place) -> Child:
        creature = campaign.lookup(place.who)
        return creature is not None and creature_row(app, creature, place)

    told = [foe for foe in campaign.foes if not foe.tracked]
    aside = [it for it in campaign.creatures if not (campaign.is_fighting(it.who) or it in told)]
    join = bool(yet_to_roll(campaign)) and link(_("roll them in"), app.opener(initiative, None))
    won = bool(campaign.foes) and all(foe.is_gone for foe in campaign.foes)
    ended = partial(app.tell, _("The fight is over. Award experience under Guild."))
    end = Button(_("End the fight"), partial(app.do, EndFight(), then=ended), look=Look.RAISED)
    name = campaign.fight_name.strip()
    title = joined(app.character is not None and name, _round(fight.round), _("6 seconds"))
    body: list[Child] = [
        won and end,
        fight.round == 1 and initiative_button(app),
        heading(title, rule_link(app, "turn")),
        *listed(app, coming, row),
        bool(done) and heading(_round(fight.round + 1)),
        *listed(app, done, row, key="done"),
        bool(fallen) and heading(_("Fallen")),
        *paged(app, "fallen", fallen, row, size=6),
        bool(told) and heading(_("Foes")),
        *listed(app, told, partial(creature_row, app)),
        heading(_("Not in the fight") if aside else _("At the table"), join, seats_link(app)),
        *listed(app, aside, partial(creature_row, app), key="aside"),
        fight.round > 1 and initiative_button(app),
        _tools(app),
        *fight_notes(app),
        not won and end,
        *prepared_section(app),
    ]
    return Screen(
        body, title=name, dock=[_turn_buttons(app, fight)], page=f"turn {fight.round} {fight.turn}"
    )


def _round(count: int) -> str:
    return _("Round {round}").format(round=count)


def _tools(app: GildeApp, *, adds_foes: bool = True) -> Widget:
    tools = Grid(
        [
            adds_foes and Button(_("Add foes"), app.opener(add_foes)),
            code_button(app),
            Button(_("Area damage"), app.opener(area)),
            Button(pgettext("gilde", "Guild"), app.opener(guild)),
        ]
    )
    return Column([tools, deadliness_button(app)])


def _turn_buttons(app: GildeApp, fight: Fight) -> Widget:
    who, up = fight.current, app.campaign.lookup(fight.current)
    passing = turn_button(app)

    def pass_turn() -> None:
        set_open_foe(app, None)
        passing.on_tap()

    advance = replace(passing, on_tap=pass_turn, look=Look.PRIMARY, key=MAIN_BUTTON)
    buttons = [
        Button(pgettext("gilde", "Attack"), app.opener(attack, who)),
        Button(pgettext("gilde", "Actions"), app.opener(deeds, who)),
    ]
    return dock_row(*(buttons if up and up.tracked else ()), advance)
