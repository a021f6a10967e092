"""What a character's trades call for: rune families for a smith, a calling for the devout."""

from functools import partial

from companion.rules.edits import set_fields
from companion.rules.refusal import why_not
from companion.rules.umbral.actions.rune import ToggleFamily
from companion.rules.umbral.character import Character
from companion.rules.umbral.gods import Calling, gods_open_to, known_god, require_may_serve
from companion.rules.umbral.rune import Family, require_carvable
from companion.ui.forms.fold import fold
from companion.ui.kit.base import Child
from companion.ui.kit.choices import Option, chips, toggles
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _
from companion.ui.kit.lists import heading
from companion.ui.kit.text import note
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import explain
from companion.ui.sheet.form import Form
from companion.ui.umbral.names import say
from companion.ui.umbral.prayer import words  # noqa: F401  The names of the callings.
from companion.ui.umbral.runes.names import nature


def families_to_choose(hero: Character) -> int:
    return hero.family_slots - len(hero.own_families)


def family_choice(form: Form[Character]) -> list[Child]:
    hero = form.subject
    if not hero.family_slots:
        return []
    full = "" if families_to_choose(hero) else _("at the limit")
    options = [
        Option(each, say(each), nature(each), "" if each in hero.families else full)
        for each in Family
        if not why_not(partial(require_carvable, each))
    ]
    chosen = _("{count} of {most} chosen").format(
        count=len(hero.own_families), most=hero.family_slots
    )

    def toggle(family: Family) -> None:
        form.do(ToggleFamily(who=hero.id, family=family))

    return [
        heading(f"{_('Your rune families')} · {chosen}"),
        toggles(options, hero.families, toggle, columns=3),
    ]


def faith_choice(form: Form[Character]) -> list[Child]:
    """Folded, unless a trade is devout."""
    hero = form.subject
    if hero.devout_terms:
        return [heading(_("Calling")), *_faith(form)]
    summary = "" if hero.faith.calling is Calling.NONE else say(hero.faith.calling)
    return fold(form.app, "faith", _("Priests and paladins"), summary, partial(_faith, form))


def _faith(form: Form[Character]) -> list[Child]:
    lineage, held, path = form.subject.lineage, form.subject.faith, (*form.path, "faith")

    def change(field: str, value: object) -> None:
        form.do(set_fields(path, **{field: value}), (path, field))

    def text(field: str, label: str) -> Field:
        return Field(label, getattr(held, field), partial(change, field), key=field)

    callings = [Option(each, say(each)) for each in Calling]
    calling = chips(callings, held.calling, partial(change, "calling"))
    if held.calling is Calling.NONE:
        return [calling]
    gods = [Option(god, god) for god in gods_open_to(lineage, held.calling)]
    refusal = why_not(lambda: require_may_serve(lineage, held.calling, held.god))
    warning = _("{reason} The table may allow it all the same.")
    return [
        calling,
        bool(gods) and chips(gods, known_god(held.god), partial(change, "god"), columns=4),
        text("god", _("God")),
        refusal is not None and note(warning.format(reason=explain(refusal)), Tone.BAD),
        text("gift", _("Gift")),
        text("precepts", _("Precepts")),
    ]
