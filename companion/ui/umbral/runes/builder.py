"""An inscription, what it costs, and the roll that carves it. The forge and designs share it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from companion.rules.umbral.actions.rune import Carve, ToggleFamily
from companion.rules.umbral.roll import Preview
from companion.rules.umbral.rune import LAME_FAMILIES, Function, Inscription
from companion.ui.forms.bonus import bonus_button
from companion.ui.forms.dock import rule_link
from companion.ui.forms.fold import fold
from companion.ui.kit.base import Child
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, number, pgettext, signed
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.theme import Tone
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.readout import Readout, breath_figure
from companion.ui.umbral.rolling.assumptions import assumptions
from companion.ui.umbral.rolling.choices import rare_choices
from companion.ui.umbral.rolling.dock import attempt_dock
from companion.ui.umbral.rolling.terms import formula
from companion.ui.umbral.runes import draft, results  # noqa: F401  `results` words the carving.
from companion.ui.umbral.runes.bench import Forge
from companion.ui.umbral.runes.families import families_row
from companion.ui.umbral.runes.inscription import counts, door_note, finish, materials, slate
from companion.ui.umbral.runes.names import DRAKH_NEEDS_A_WEAPON, lame_note, rune_names
from companion.ui.umbral.runes.target import target, target_name
from companion.ui.umbral.spells.common import pill


def builder(
    app: UmbralApp, design: int | None, beside: Sequence[Child], compare: Child = None
) -> Screen:
    """`beside` is what else can be done with the inscription."""
    bench, chosen = Forge(design=design), draft.chosen(app, design)
    carve, inscription = chosen.resumed(app.character), bench.read(app)
    preview = carve.preview(app.campaign)
    usual_name = _usual_name(carve, inscription)

    def keep(changed: Carve) -> None:
        app.keep(changed, design)

    def rename(name: str) -> None:
        keep(chosen.but(name=name))

    if app.character:
        what = target_name(app, carve)
        first = pill(_("Carve on"), app.opener(target, design), what)
    else:
        what = ""
        first = bonus_button(app, carve.usual_bonus, lambda it: keep(chosen.but(usual_bonus=it)))
    work = [say(inscription.actual_workmanship), _("open door") if inscription.open_door else ""]
    return Screen(
        [
            slate(app, bench),
            counts(app, bench, preview),
            materials(app, bench, preview),
            Grid([first, *beside]),
            *_remarks(app, carve, inscription),
            _free_family(app, inscription),
            families_row(app),
            *fold(
                app,
                "workmanship",
                _("Workmanship"),
                ", ".join(filter(None, work)),
                lambda: finish(app, bench),
            ),
            app.character is not None
            and design is None
            and Field(_("Name of the object"), carve.name, rename, hint=usual_name, key="name"),
            *rare_choices(app, chosen, preview, keep),
            heading(_bonus(app, preview), rule_link(app, "rune")),
            note(_("Threshold: {sum}").format(sum=formula(preview.threshold_terms))),
            *assumptions(app, preview),
        ],
        figures=[_readout(app, carve, preview, compare)],
        dock=attempt_dock(
            app,
            carve.but(name=carve.name.strip() or usual_name),
            preview,
            _("Carve {bonus}").format(bonus=signed(preview.bonus)),
            what=what,
            breath=False,
            then=lambda: app.spend(Carve, design),
        ),
    )


def _usual_name(carve: Carve, inscription: Inscription) -> str:
    """For an object that the player did not name. What is on the sheet has a name already."""
    if carve.weapon is not None or carve.object is not None:
        return ""
    unnamed = say(carve.new_weapon) if carve.new_weapon else rune_names(inscription.runes)
    return inscription.name.strip() or unnamed


def _readout(app: UmbralApp, carve: Carve, preview: Preview, compare: Child) -> Readout:
    cost = number(carve.cost(app.campaign))
    needed = [
        (_("Threshold"), number(preview.threshold or 0)),
        (_("Days"), cost),
        (pgettext("bags of", "Silver"), cost),
    ]
    return Readout(needed, [breath_figure(preview)], compare)


def _bonus(app: UmbralApp, preview: Preview) -> str:
    terms = formula(preview.terms) if app.character else _("Dexterity + runic trade")
    return _("One roll, at the end: {terms}").format(terms=terms)


def _free_family(app: UmbralApp, inscription: Inscription) -> Child:
    """A smith who has not yet chosen all their families need not pay double."""
    hero = app.character
    if hero is None or len(hero.families) >= hero.family_slots:
        return None
    family = next((each for each in inscription.families if each not in hero.families), None)
    return family is not None and pill(
        _("Make {family} one of my families").format(family=say(family)),
        partial(app.do, ToggleFamily(who=hero.id, family=family)),
    )


def _remarks(app: UmbralApp, carve: Carve, inscription: Inscription) -> list[Child]:
    own, used = carve.own_families(app.campaign), inscription.families
    foreign = _("{family} is not one of your families: twice the days and silver.")
    lines = [foreign.format(family=say(family)) for family in used if family not in own]
    lines += [lame_note(family) for family in used if family in LAME_FAMILIES]
    on_weapon = carve.weapon is not None or carve.new_weapon is not None
    bites = any(rune.function is Function.DRAKH for rune in inscription.runes)
    if app.character and bites and not on_weapon:
        lines.append(_(DRAKH_NEEDS_A_WEAPON))
    remarks = replace(note("\n".join(lines), Tone.MIXED), key="remarks")
    return [bool(lines) and remarks, *door_note(app, inscription)]
