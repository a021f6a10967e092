"""The foe of the next exchange: one on the table, one whose numbers were told, or neither."""

from functools import partial

from companion.rules.edits import set_changed
from companion.rules.encounter.foes import RemoveFoe, add_new_foes
from companion.rules.model import find
from companion.rules.umbral.campaign import NOBODY
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.size import Size
from companion.rules.umbral.targets import standing
from companion.ui.data.scan import scene_link
from companion.ui.forms.dock import MAIN_BUTTON
from companion.ui.forms.fold import fold
from companion.ui.forms.numbers import NumberQuestion
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, number, pgettext
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.combat.stance import choose_foe, opponent
from companion.ui.umbral.names import foe_name, say
from companion.ui.umbral.rolling.choices import number_chips

_CELLS_IN_A_ROW = 4
_MOST_CHIPS = 6
_USUAL = (9, 10, 11, 12, 13)
_USUAL_POTENCY = (2, 4, 5, 6, 7)
_TOLD = "told"


def foe_choice(app: UmbralApp) -> Child:
    """At most two rows, however many there are. The chosen foe is always in them."""
    foe, foes = opponent(app), standing(app.campaign)
    start = max((foes.index(foe) if foe else 0) + 1 - _MOST_CHIPS, 0)
    rest = len(foes) - _MOST_CHIPS
    add = Button(
        "+",
        app.opener(told_foe),
        caption=_("foe"),
        spoken=_("A foe I was told of"),
        selected=False,
    )
    if rest > 0:
        others = _("{count} more").format(count=rest)
        add = Button(
            "…", app.opener(all_foes), caption=others, spoken=_("All foes"), selected=False
        )

    def choose(foe_id: int) -> None:
        if foe and foe.id == foe_id and foe.remote:
            edit_told_foe(app, foe)
        else:
            choose_foe(app, foe_id)

    untold = Option(NOBODY, _("Not told"), _("say the total"))
    options = [untold, *map(_option, foes[start : start + _MOST_CHIPS])]
    cells = len(options) + 1
    columns = cells if cells <= _CELLS_IN_A_ROW else -(-cells // 2)
    return chips(options, foe.id if foe else NOBODY, choose, columns=columns, extra=[add])


def against_heading(app: UmbralApp) -> Child:
    """A phone that keeps the foes' stamina itself has no scene to scan."""
    keeps_foes = any(foe.tracked for foe in standing(app.campaign))
    return not keeps_foes and heading(_("Against"), scene_link(app))


def _option(foe: Foe) -> Option[int]:
    if foe.tracked:
        return Option(foe.id, foe_name(foe.name), f"{foe.stamina}/{foe.max_stamina}")
    told = " · ".join(map(number, (foe.defence, foe.attack, foe.scaled_potency)))
    return Option(foe.id, foe_name(foe.name), told if foe.numbers_known else _("not told"))


def all_foes(app: UmbralApp) -> Screen:
    def choose(foe_id: int) -> None:
        app.close()
        choose_foe(app, foe_id)

    foe = opponent(app)
    options = [_option(each) for each in standing(app.campaign)]
    return Screen(
        [chips(options, foe.id if foe else None, choose, columns=3)],
        title=_("Against"),
        dock=[Button(_("A foe I was told of"), partial(app.replace_panel, told_foe))],
    )


def edit_told_foe(app: UmbralApp, foe: Foe) -> None:
    app.keep(foe, (_TOLD, "again"))
    app.open(_retold_foe, foe.id)


def told_foe(app: UmbralApp) -> Screen:
    """Its stamina is the game master's to keep."""
    foe = app.draft_or(Foe(remote=True), _TOLD)

    def added() -> None:
        app.keep(Foe(remote=True), _TOLD)
        choose_foe(app, app.campaign.foes[-1].id)
        app.close()

    add = partial(app.do, add_new_foes(foe.but(name=foe.name.strip() or _("Foe"))), then=added)
    return Screen(
        _form(app, foe, _TOLD),
        title=_("A foe I was told of"),
        dock=[Button(_("Done"), add, look=Look.PRIMARY, key=MAIN_BUTTON)],
    )


def _retold_foe(app: UmbralApp, foe_id: int) -> Screen:
    stored, key = find(app.campaign.foes, foe_id), (_TOLD, "again")
    foe = app.draft_or(stored, key)
    told = foe.but(secret=False, turn=stored.turn, states=stored.states)
    save = partial(app.do, set_changed(("foes", foe_id), stored, told), then=app.close)
    remove = Button(_("It has fallen"), partial(app.do, RemoveFoe(foe=foe_id)))
    return Screen(
        _form(app, foe, key),
        title=foe_name(stored.name),
        dock=[Grid([remove, Button(_("Done"), save, look=Look.PRIMARY, key=MAIN_BUTTON)])],
    )


def _form(app: UmbralApp, foe: Foe, key: object) -> list[Child]:
    def keep(**changes: object) -> None:
        app.keep(foe.but(**changes), key)

    def numbers(field: str, label: str, usual: tuple[int, ...], low: int) -> list[Child]:
        question = NumberQuestion(
            label, getattr(foe, field), lambda it: keep(**{field: it}), low, 999
        )
        return [heading(label), number_chips(app, usual, question, lead=label)]

    def sizes() -> list[Child]:
        options = [Option(size, say(size)) for size in Size]
        return [chips(options, foe.size, lambda size: keep(size=size), columns=4)]

    scaled = _("{size}: {potency}").format(size=say(foe.size), potency=foe.scaled_potency)
    return [
        Field(_("Name"), foe.name, lambda name: keep(name=name)),
        *numbers("defence", _("Defence"), _USUAL, -99),
        *numbers("attack", pgettext("umbral number", "Attack"), _USUAL, -99),
        *numbers("potency", _("Potency"), _USUAL_POTENCY, 0),
        *fold(app, "told size", _("Size"), scaled if foe.size.steps else say(foe.size), sizes),
    ]
