"""Bindings: a spell put into an object, its essence locked until the last use."""

from dataclasses import dataclass, replace
from functools import partial

from companion.rules.dice.source import ScriptedDice
from companion.rules.limits import MAX_NAME
from companion.rules.model import drop, find, put
from companion.rules.refusal import Reason, Refusal, why_not
from companion.rules.umbral.actions.objects import bind, use_binding
from companion.rules.umbral.objects import Binding
from companion.rules.umbral.spell import Spell
from companion.ui.forms.dock import assumed, figures, roll_buttons, rule_link
from companion.ui.forms.numbers import stepper
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, number, pgettext
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.lists import heading, item_row, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.words import explain, named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.spells.results import uses_left
from companion.ui.umbral.spells.words import spell_name, spell_shape

MOST_USES = 99


@dataclass(frozen=True)
class _Plan:
    name: str = ""
    uses: int = 1


def sheet_section(app: UmbralApp) -> list[Child]:
    bindings = app.hero.bindings
    if not bindings:
        return []
    title = heading(_("Bindings"), rule_link(app, "bindings"))
    return [title, *paged(app, "bindings", bindings, partial(_row, app), 6)]


def start_binding(app: UmbralApp, spell: Spell) -> None:
    app.keep(_Plan())
    app.open(_new_binding, spell)


def _locked(binding: Binding) -> str:
    return _("{essence} essence locked").format(essence=binding.locked) if binding.locked else ""


def _row(app: UmbralApp, binding: Binding) -> Child:
    facts = " · ".join(filter(None, [uses_left(binding.uses_left), _locked(binding)]))
    name, label = named(binding.name), pgettext("binding", "Use")
    use = Button(
        label,
        partial(app.do, partial(use_binding, who=app.hero.id, binding=binding.id)),
        why_not="" if binding.uses_left else _("no use left"),
        look=Look.OUTLINED,
        spoken=f"{label}: {name}",
    )
    edit = app.opener(_editor, binding.id)
    return item_row(
        list_row(name, facts if binding.uses_left else "", edit, key=f"binding {binding.id}"), use
    )


def _new_binding(app: UmbralApp, spell: Spell) -> Screen:
    plan, rules = app.draft(_Plan), app.campaign.house_rules
    binding = Binding(spell=spell, uses=plan.uses)
    name = plan.name.strip() or spell_name(spell)[:MAX_NAME]
    action = partial(bind, who=app.who or 0, spell=spell, uses=plan.uses, name=name)
    refusal: Refusal | None = Refusal(Reason.NEEDS_CHARACTER)
    if app.character:
        refusal = why_not(lambda: action(app.campaign, ScriptedDice(())))
    return Screen(
        [
            note(spell_shape(spell, rules)),
            stepper(
                app,
                _("Uses"),
                plan.uses,
                lambda uses: app.keep(replace(plan, uses=uses)),
                low=1,
                high=MOST_USES,
                caption=_("each takes {essence} essence and a day").format(essence=spell.cost),
            ),
            Field(
                _("The object"),
                plan.name,
                lambda text: app.keep(replace(plan, name=text)),
                hint=name,
            ),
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
                action,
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
    return [
        note(_("The rules give no roll for using it, and the app makes none.")),
        spell.harmful and note(damage),
        note(_("The essence is paid in advance. Nothing refills it until the last use is gone.")),
        heading(afterwards, assumed(app, "bindings", _("Binding"))),
    ]


def _editor(app: UmbralApp, binding_id: int) -> Screen:
    binding, rules = find(app.hero.bindings, binding_id), app.campaign.house_rules

    def change(field: str, value: object) -> None:
        changed = binding.but(**{field: value})
        changed = changed.but(uses_left=min(changed.uses_left, changed.uses))
        merge = "binding", binding_id, field
        app.edit_character(
            lambda hero: hero.with_bindings(put(hero.bindings, changed), rules), merge
        )

    def delete() -> None:
        app.close()
        app.edit_character(lambda hero: hero.with_bindings(drop(hero.bindings, binding_id), rules))

    return Screen(
        [
            Field(_("The object"), binding.name, partial(change, "name")),
            note(spell_shape(binding.spell, rules)),
            stepper(
                app,
                _("Uses left"),
                binding.uses_left,
                partial(change, "uses_left"),
                high=binding.uses,
            ),
            stepper(
                app,
                _("Uses bound"),
                binding.uses,
                partial(change, "uses"),
                low=1,
                high=MOST_USES,
                caption=_locked(binding),
            ),
            *_terms(app, binding.spell),
        ],
        title=_("Binding"),
        actions=[rule_link(app, "bindings"), icon_button(icon(Icon.DELETE), _("Delete"), delete)],
        dock=[
            roll_buttons(
                app,
                pgettext("binding", "Use"),
                partial(use_binding, who=app.hero.id, binding=binding_id),
                why_not="" if binding.uses_left else _("no use left"),
                rolls_dice=False,
            )
        ],
    )
