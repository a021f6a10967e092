"""Bindings: a spell put into an object, its essence locked until the last use."""

from functools import partial

from companion.rules.dice.source import ScriptedDice
from companion.rules.edits import set_fields
from companion.rules.limits import MAX_NAME
from companion.rules.model import Count, Frozen, Name, find
from companion.rules.refusal import Reason, Refusal, why_not
from companion.rules.umbral.actions.bindings import Bind, DiscardBinding, Recount, UseBinding
from companion.rules.umbral.belongings import Belonging, Shelf
from companion.rules.umbral.objects import Binding
from companion.rules.umbral.spell import Spell
from companion.ui.forms.dock import figures, roll_buttons, rule_link
from companion.ui.forms.numbers import stepper
from companion.ui.forms.paging import paged
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, number, pgettext
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading, item_row, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.words import explain, named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.giving import give_button
from companion.ui.umbral.names import foe_name
from companion.ui.umbral.spells import results  # noqa: F401  What is done here has its wording.
from companion.ui.umbral.spells.words import spell_name, spell_shape, uses_left

MOST_USES = 99


class _Plan(Frozen):
    name: Name = ""
    uses: Count = 1


def sheet_section(app: UmbralApp) -> list[Child]:
    bindings = app.hero.bindings
    if not bindings:
        return []
    return [heading(_("Bindings")), *paged(app, "bindings", bindings, partial(_row, app), 6)]


def start_binding(app: UmbralApp, spell: Spell | int) -> None:
    """With an improvised spell, or the id of a saved one."""
    app.keep(_Plan())
    app.open(_new_binding, spell)


def _locked(binding: Binding) -> str:
    if binding.maker:
        return _("bound by {name}").format(name=named(binding.maker.name))
    return _("{essence} essence locked").format(essence=binding.locked) if binding.locked else ""


def _use_button(app: UmbralApp, binding: Binding, look: Look) -> Button:
    label = pgettext("binding", "Use")
    use = UseBinding(who=app.hero.id, binding=binding.id).aimed(app.campaign)
    empty = "" if binding.uses_left else _("no use left")
    return Button(
        label,
        partial(app.do, use),
        caption=", ".join(foe_name(find(app.campaign.foes, it).name) for it in use.targets),
        why_not=_("given away") if binding.given_away else empty,
        look=look,
        spoken=f"{label}: {named(binding.name)}",
    )


def _row(app: UmbralApp, binding: Binding) -> Child:
    facts = " · ".join(filter(None, [uses_left(binding.uses_left), _locked(binding)]))
    edit, key = app.opener(binding_editor, binding.id), f"binding {binding.id}"
    row = list_row(named(binding.name), facts if binding.uses_left else "", edit, key=key)
    return item_row(row, _use_button(app, binding, Look.RAISED))


def _new_binding(app: UmbralApp, chosen: Spell | int) -> Screen:
    plan, rules = app.draft(_Plan), app.campaign.house_rules
    spell = find(app.hero.spells, chosen) if isinstance(chosen, int) else chosen
    binding = Binding(spell=spell, uses=plan.uses)
    name = plan.name.strip() or spell_name(spell)[:MAX_NAME]
    bind = Bind(who=app.who or 0, spell=chosen, uses=plan.uses, name=name)
    refusal: Refusal | None = Refusal(Reason.NEEDS_CHARACTER)
    if app.character:
        refusal = why_not(lambda: bind.run(app.campaign, ScriptedDice(())))
    return Screen(
        [
            note(spell_shape(spell, rules)),
            stepper(
                app,
                _("Uses"),
                plan.uses,
                lambda uses: app.keep(plan.but(uses=uses)),
                low=1,
                high=MOST_USES,
                caption=_("each takes {essence} essence and a day").format(essence=spell.cost),
            ),
            Field(_("The object"), plan.name, lambda it: app.keep(plan.but(name=it)), hint=name),
            *_terms(app, spell),
        ],
        title=_("Binding"),
        actions=[rule_link(app, "bindings")],
        figures=[
            figures(
                (_("Essence locked"), number(binding.essence)), (_("Days"), number(binding.days))
            )
        ],
        dock=[
            roll_buttons(
                app,
                _("Bind"),
                bind,
                why_not=explain(refusal) if refusal else "",
                then=app.close,
                rolls_dice=False,
            )
        ],
    )


def _terms(app: UmbralApp, spell: Spell) -> list[Child]:
    if app.campaign.house_rules.binding_returns_essence:
        afterwards = _("Then it returns at once.")
    else:
        afterwards = _("Then it has to be regained.")
    damage = _("It deals {damage} damage, as a success would.").format(damage=spell.damage)
    paid = _("The essence is paid in advance. Nothing refills it until the last use is gone.")
    return [
        note(_("The rules give no roll for using it, and the app makes none.")),
        spell.harmful and note(damage),
        note(f"{paid} {afterwards}"),
        Assumed(_("Binding"), "bindings", afterwards),
    ]


def binding_editor(app: UmbralApp, binding_id: int) -> Screen:
    who, binding = app.hero.id, find(app.hero.bindings, binding_id)
    belonging = Belonging(shelf=Shelf.BINDINGS, id=binding_id)
    path = belonging.path(who)

    def rename(name: str) -> None:
        app.do(set_fields(path, name=name), merge=(path, "name"))

    def recount(uses: int, left: int) -> None:
        app.do(
            Recount(who=who, binding=binding_id, uses=uses, uses_left=left), merge=(path, "uses")
        )

    discard = partial(app.do, DiscardBinding(who=who, binding=binding_id))
    away = _("It is in other hands, and its essence stays locked until no use is left.")
    return Screen(
        [
            Field(_("The object"), binding.name, rename),
            note(spell_shape(binding.spell, app.campaign.house_rules)),
            binding.given_away and note(away),
            stepper(
                app,
                _("Uses left"),
                binding.uses_left,
                partial(recount, binding.uses),
                high=binding.uses,
            ),
            stepper(
                app,
                _("Uses bound"),
                binding.uses,
                lambda uses: recount(uses, binding.uses_left),
                low=1,
                high=MOST_USES,
                caption=_locked(binding),
            ),
            *_terms(app, binding.spell),
        ],
        title=_("Binding"),
        actions=[rule_link(app, "bindings"), icon_button(icon(Icon.DELETE), _("Delete"), discard)],
        dock=[
            Grid(
                [
                    not binding.given_away and give_button(app, belonging),
                    _use_button(app, binding, Look.PRIMARY),
                ]
            )
        ],
    )
