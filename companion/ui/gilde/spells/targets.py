"""Choosing the targets of a spell, and the cover and the save of each."""

from collections.abc import Callable
from typing import Any

from companion.rules.gilde.actions.spells import Aim, CastSpell
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.creature import Who
from companion.rules.gilde.spell import Effect, Spell
from companion.rules.gilde.targets import opposes, tracks_a_target
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.assumptions import naturals_note
from companion.ui.gilde.choices import bonus_choice, cover_chips, edge_choice
from companion.ui.gilde.names import say, short
from companion.ui.gilde.odds import fall_text
from companion.ui.gilde.opponents import creature_chips
from companion.ui.gilde.phrases import joined
from companion.ui.gilde.spells.casting import SAVES, Casting
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _, percent, pgettext
from companion.ui.kit.lists import chevron, heading, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.words import named


def target_rows(casting: Casting) -> list[Child]:
    app, cast, spell = casting.app, casting.cast, casting.spell
    reducible = spell.save is not None or spell.minds_cover
    return [
        *target_chips(app, app.campaign, cast, casting.choose),
        *(_aim_row(casting, aim, aim.who) for aim in cast.aims if aim.who and reducible),
    ]


def target_chips(
    app: GildeApp,
    campaign: Campaign,
    cast: CastSpell,
    on_tap: Callable[[Who | None], object],
    *,
    chances: bool = True,
) -> list[Child]:
    """Foes first for harm, and the caster's own side for help."""
    who, spell = cast.who, cast.known(campaign)
    present = [each for each in campaign.creatures if not each.is_gone]
    if not present:
        return []
    viewpoint = who or Who(id=0)
    present.sort(key=lambda each: opposes(viewpoint, each.who) == spell.effect.helps)
    likely = [each for each in present if not who or opposes(who, each.who) != spell.effect.helps]
    aims = {aim.who: aim for aim in cast.aims}

    def chance(target: Who) -> str:
        if not chances or spell.effect is not Effect.DAMAGE:
            return ""
        return fall_text(cast.forecast(campaign, aims.get(target) or Aim(who=target)))

    waits = spell.effect is Effect.DAMAGE and tracks_a_target(campaign, who)
    nobody = _("Decide later") if waits else _("Someone else")
    choice = creature_chips(
        app, who, present, likely, [*aims] or [None], on_tap, nobody=nobody, chance=chance
    )
    return [heading(_("Targets")), choice]


def _aim_row(casting: Casting, aim: Aim, who: Who) -> Widget:
    app, spell = casting.app, casting.spell
    target = app.campaign.creature(who)
    if aim.saved is not None:
        save = _(SAVES[aim.saved])
    elif aim.is_rolled_here(target):
        chance = casting.cast.save_odds(app.campaign, aim)
        save = _("saves {chance}").format(chance=percent(chance))
    else:
        save = _("rolls their own save")
    about = joined(spell.minds_cover and say(aim.cover_of(target)), spell.save and save)
    edit = app.opener(_aim_panel, casting.who, spell, casting.slot, who)
    key = f"aim {who.side} {who.id}"
    return list_row(named(target.name), about, edit, trailing=chevron(), key=key)


def _aim_panel(app: GildeApp, caster: Who | None, spell: Spell, slot: str, who: Who) -> Screen:
    target, casting = app.campaign.creature(who), Casting(app, caster, spell, slot)
    aims = casting.cast.aims
    aim = next((each for each in aims if each.who == who), Aim(who=who))

    def keep(**changes: Any) -> None:
        casting.keep(aims=tuple(aim.but(**changes) if it.who == who else it for it in aims))

    body: list[Child] = []
    if spell.minds_cover:
        body += [
            cover_chips(
                aim.cover_of(target), lambda it: keep(cover=None if it is target.cover else it)
            ),
            note(_("Only full cover helps against a spell: it halves.")),
        ]
    if spell.save:
        labels = {saved: _(label) for saved, label in SAVES.items()}
        if not target.tracked:
            labels[None] = pgettext("gilde save", "They roll it")
        options = [Option(saved, label) for saved, label in labels.items()]
        body += [
            heading(pgettext("gilde", "Spell save")),
            chips(options, aim.saved, lambda saved: keep(saved=saved)),
        ]
    if spell.save and aim.is_rolled_here(target):
        label, from_sheet = short(spell.save), target.modifier(spell.save)
        body += [
            *edge_choice(app, aim.edge, lambda edge: keep(edge=edge)),
            bonus_choice(app, label, from_sheet, aim.save_bonus, lambda it: keep(save_bonus=it)),
            naturals_note(app),
        ]
    return Screen(body, title=named(target.name))
