"""Choosing the targets of a spell, and the cover and the save of each."""

from typing import Any

from companion.rules.gilde.actions.spells import Aim, save_odds
from companion.rules.gilde.creature import Who
from companion.rules.gilde.spell import Spell
from companion.ui.forms.dock import assumed
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.choices import bonus_choice, cover_chips, edge_choice
from companion.ui.gilde.names import say, short
from companion.ui.gilde.opponents import creature_options, folded
from companion.ui.gilde.phrases import joined
from companion.ui.gilde.spells.casting import Casting
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.choices import Option, chips, toggles
from companion.ui.kit.i18n import NP_, _, percent, pgettext
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.lists import heading, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named

_SAVES = {
    None: NP_("gilde save", "Roll it here"),
    True: NP_("gilde stage", "Saved"),
    False: NP_("gilde save", "Save failed"),
}


def target_rows(casting: Casting) -> list[Child]:
    app, campaign, aims = casting.app, casting.app.campaign, casting.aims
    first = campaign.creatures if casting.helps else (*campaign.foes, *campaign.characters)
    present = [each for each in first if not each.is_gone]
    if not present:
        return []
    chosen = [aim.who for aim in aims]
    shown, more = folded(app, casting.who, present, present, chosen)

    def toggle(who: Who | None) -> None:
        kept = tuple(aim for aim in aims if aim.who != who)
        casting.keep(aims=kept if len(kept) < len(aims) else (*aims, Aim(who=who)))

    return [
        heading(_("Targets")),
        toggles(creature_options(shown), chosen, toggle, columns=3, extra=[more]),
        *(_aim_row(casting, aim, aim.who) for aim in aims if aim.who and casting.can_be_reduced),
    ]


def _aim_row(casting: Casting, aim: Aim, who: Who) -> Widget:
    app, spell = casting.app, casting.spell
    target = app.campaign.creature(who)
    saves = _("saves {chance}").format(chance=percent(save_odds(app.campaign, spell, aim)))
    about = joined(
        spell.minds_cover and say(aim.cover or target.cover),
        spell.save and (saves if aim.saved is None else _(_SAVES[aim.saved])),
    )
    edit = app.opener(_aim_panel, casting.who, spell, who)
    key, more = f"aim {who.side} {who.id}", icon(Icon.RIGHT, Tone.MUTED)
    return list_row(named(target.name), about, edit, trailing=more, key=key)


def _aim_panel(app: GildeApp, caster: Who | None, spell: Spell, who: Who) -> Screen:
    target, casting = app.campaign.creature(who), Casting(app, caster, spell)
    aim = next((each for each in casting.aims if each.who == who), Aim(who=who))

    def keep(**changes: Any) -> None:
        casting.keep(aims=tuple(aim.but(**changes) if it.who == who else it for it in casting.aims))

    body: list[Child] = []
    if spell.minds_cover:
        body += [
            cover_chips(aim.cover or target.cover, lambda cover: keep(cover=cover)),
            note(_("Only full cover helps against a spell: it halves.")),
        ]
    if spell.save:
        options = [Option(saved, _(label)) for saved, label in _SAVES.items()]
        body += [
            heading(pgettext("gilde", "Spell save"), assumed(app, "check", _("Check"))),
            chips(options, aim.saved, lambda saved: keep(saved=saved)),
        ]
    if spell.save and aim.saved is None:
        label, from_sheet = short(spell.save), target.modifier(spell.save)
        body += [
            *edge_choice(app, aim.edge, lambda edge: keep(edge=edge)),
            bonus_choice(app, label, from_sheet, aim.save_bonus, lambda it: keep(save_bonus=it)),
        ]
    return Screen(body, title=named(target.name))
