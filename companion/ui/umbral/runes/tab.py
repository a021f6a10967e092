"""The forge: an inscription, what it costs, and the roll that carves it."""

from functools import partial

from companion.rules.umbral.actions.rune import Carve
from companion.rules.umbral.roll import Preview
from companion.rules.umbral.rune import FOREIGN_FACTOR, LAME_FAMILIES, Family, Function
from companion.ui.forms.dock import rule_link
from companion.ui.kit.base import Child
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, number, signed
from companion.ui.kit.layout import card
from companion.ui.kit.lists import heading, link
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.theme import Tone
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.readout import Readout
from companion.ui.umbral.rolling.assumptions import assumptions
from companion.ui.umbral.rolling.choices import edge_choice, for_next_roll, overrides, typed_bonus
from companion.ui.umbral.rolling.dock import attempt_dock
from companion.ui.umbral.rolling.terms import formula
from companion.ui.umbral.runes import draft, results  # noqa: F401  `results` words the carving.
from companion.ui.umbral.runes.designs import designs, keep_design
from companion.ui.umbral.runes.families import families_row
from companion.ui.umbral.runes.inscription import making, slate
from companion.ui.umbral.runes.names import DRAKH_NEEDS_A_WEAPON, lame_note, rune_names
from companion.ui.umbral.runes.target import target, target_name
from companion.ui.umbral.spells.rows import panel_row


def tab(app: UmbralApp) -> Screen:
    carve, bench = draft.current(app), draft.forge_bench(app)
    preview = carve.preview(app.campaign)
    has_sheet = app.character is not None
    named_carve = carve.but(name=carve.name.strip() or _usual_name(carve))
    label = _("Carve {bonus}").format(bonus=signed(preview.bonus))

    def carved() -> None:
        app.keep(for_next_roll(carve).but(name="", weapon=None, object=None))

    return Screen(
        [
            heading(
                _("Inscription"),
                has_sheet and link(_("keep"), partial(keep_design, app), _("Keep the design")),
                has_sheet and link(_("designs"), app.opener(designs)),
                rule_link(app, "rune"),
            ),
            slate(bench),
            typed_bonus(app, carve, app.keep),
            *making(bench),
            _remarks(app, carve),
            *(_object(app, carve) if has_sheet else ()),
            families_row(app),
            heading(_bonus(app, preview)),
            *edge_choice(carve, preview, app.keep),
            *overrides(app, carve, preview, app.keep),
            *assumptions(app, preview),
        ],
        figures=[_readout(app, carve, preview)],
        dock=attempt_dock(app, named_carve, preview, label, then=carved),
    )


def _usual_name(carve: Carve) -> str:
    """For an object that the player did not name. What is on the sheet has a name already."""
    if carve.weapon is not None or carve.object is not None:
        return ""
    return say(carve.new_weapon) if carve.new_weapon else rune_names(carve.inscription.runes)


def _object(app: UmbralApp, carve: Carve) -> list[Child]:
    return [
        panel_row(_("Carve on"), target_name(app, carve), app.opener(target)),
        Field(
            _("Name of the object"),
            carve.name,
            lambda name: draft.change(app, name=name),
            hint=_usual_name(carve),
            key="name",
        ),
    ]


def _readout(app: UmbralApp, carve: Carve, preview: Preview) -> Readout:
    threshold, cost = number(preview.threshold or 0), number(carve.cost(app.campaign))
    workings = formula(preview.threshold_terms)
    if len(preview.threshold_terms) == 1 and carve.threshold is None:
        workings = _("{threshold} for the first rune").format(threshold=threshold)
    if foreign := _foreign(app, carve):
        doubled = _("{families}: cost ×{factor}")
        workings += " · " + doubled.format(
            families=", ".join(map(say, foreign)), factor=FOREIGN_FACTOR
        )
    needed = [(_("Threshold"), threshold), (_("Days"), cost), (_("Bags of silver"), cost)]
    return Readout(needed, [], workings)


def _bonus(app: UmbralApp, preview: Preview) -> str:
    terms = formula(preview.terms) if app.character else _("Dexterity + runic trade")
    return _("One roll, at the end: {terms}").format(terms=terms)


def _foreign(app: UmbralApp, carve: Carve) -> list[Family]:
    own = carve.own_families(app.campaign)
    return [family for family in carve.inscription.families if family not in own]


def _remarks(app: UmbralApp, carve: Carve) -> Child:
    runes, used = carve.inscription.runes, carve.inscription.families
    foreign = _("{family} is not one of your families: twice the days and silver.")
    lines = [foreign.format(family=say(family)) for family in _foreign(app, carve)]
    lines += [lame_note(family) for family in used if family in LAME_FAMILIES]
    on_weapon = carve.weapon is not None or carve.new_weapon is not None
    if app.character and not on_weapon and any(it.function is Function.DRAKH for it in runes):
        lines.append(_(DRAKH_NEEDS_A_WEAPON))
    return bool(lines) and card(*(note(line, Tone.TEXT) for line in lines), key="remarks")
