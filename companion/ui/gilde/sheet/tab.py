"""The character sheet. Whatever can be rolled rolls with a tap."""

from functools import partial

from companion.rules.gilde.actions import guild, sheet
from companion.rules.gilde.actions.checks import RollCheck
from companion.rules.gilde.character import Character
from companion.rules.gilde.level import EXPERIENCE_PER_LEVEL, MOST_EXPERIENCE
from companion.rules.gilde.movement import speed
from companion.rules.gilde.traits import Attribute, Skill
from companion.ui.forms.dock import assumed, rule_link
from companion.ui.forms.numbers import stepper
from companion.ui.forms.paging import paged
from companion.ui.gilde.app import GildeApp, change, panel
from companion.ui.gilde.combat.quick import attack_button
from companion.ui.gilde.combat.weapons import weapon_row, weapons_heading
from companion.ui.gilde.names import say, short
from companion.ui.gilde.phrases import clipped, distance, joined, level_text
from companion.ui.gilde.rolls import results as _check_wording  # noqa: F401
from companion.ui.gilde.sheet import results as _rest_wording  # noqa: F401
from companion.ui.gilde.sheet.dying import dying_controls
from companion.ui.gilde.sheet.recovery import recovery
from companion.ui.gilde.sheet.statuses import status_toggles
from companion.ui.gilde.spells.book import add_action, spell_row
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _, number, pgettext, signed
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading, item_row, link, list_row
from companion.ui.kit.screen import Screen, later
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import named

PREVIEW = 70


def tab(app: GildeApp) -> Screen:
    hero = app.character
    if hero is None:
        return Screen([later("shell.welcome", "invitation")(app)])
    who = hero.who
    weapons = [
        item_row(weapon_row(app, who, each), attack_button(app, who, each)) for each in hero.weapons
    ]
    actions = (each for each in hero.spells if not each.is_magic)
    edit = panel(app, "sheet.editors.identity", who)
    return Screen(
        [
            *dying_controls(app, hero),
            heading(_("Attributes · tap to roll"), link(_("edit"), edit, _("Edit the attributes"))),
            Grid([_attribute(app, hero, each) for each in Attribute]),
            heading(pgettext("gilde", "Statuses"), rule_link(app, "statuses")),
            status_toggles(app, hero),
            weapons_heading(app, who),
            *weapons,
            heading(
                _("Class and combat-style actions"),
                link(_("add"), partial(add_action, app), _("Add a class action")),
            ),
            *paged(app, "class actions", actions, partial(spell_row, app, who), size=6),
            *_skills(app, hero),
            *recovery(app, hero),
            *_standing(app, hero),
            *_belongings(app, hero),
        ]
    )


def _attribute(app: GildeApp, hero: Character, attribute: Attribute) -> Button:
    value = signed(hero.modifier(attribute))
    name = Span(f"\n{short(attribute)}", Style.CAPTION, Tone.MUTED)
    return Button(
        f"{say(attribute)} {value}",
        partial(app.do, RollCheck(who=hero.who, trait=attribute).run),
        face=Text(value, Style.LARGE, then=(name,), centred=True),
        padding=(2, 6),
    )


def _skills(app: GildeApp, hero: Character) -> list[Child]:
    """Those with a bonus of their own. The Rolls tab has all sixteen."""
    buttons = [
        Button(
            say(skill),
            partial(app.do, RollCheck(who=hero.who, trait=skill).run),
            caption=signed(hero.modifier(skill)),
        )
        for skill in sorted(Skill, key=say)
        if hero.skill_bonuses[skill]
    ]
    untrained = note(_("None has a bonus yet. All sixteen are on the Rolls tab."))
    edit = link(_("edit"), panel(app, "sheet.editors.skills", hero.who), _("Edit the skills"))
    return [heading(_("Skills"), edit), Grid(buttons, columns=3) if buttons else untrained]


def _standing(app: GildeApp, hero: Character) -> list[Child]:
    rules = app.campaign.house_rules

    def gain(experience: int) -> None:
        amount = experience - hero.experience
        if experience >= EXPERIENCE_PER_LEVEL:
            app.do(partial(guild.award, who=[hero.id], amount=amount))
        else:
            change(app, sheet.edit, ("experience", hero.id), who=hero.who, experience=experience)

    bonus = _("Level bonus {bonus}").format(bonus=signed(hero.level_bonus(rules)))
    rate = speed(hero.movement, hero.statuses, rules)
    lines = [
        joined(hero.combat_style, bonus),
        _("Spell power {power}").format(power=number(hero.spell_power(rules)))
        + f" ({_power_source(app, hero)})",
        _("Moves {distance} per AP").format(distance=distance(rate)),
    ]
    title = joined(named(hero.name), hero.class_name, level_text(hero.level))
    return [
        heading(
            pgettext("gilde", "Level"),
            assumed(app, "level", pgettext("gilde", "Level")),
            rule_link(app, "level"),
        ),
        stepper(
            app,
            _("Experience"),
            hero.experience,
            gain,
            high=MOST_EXPERIENCE,
            caption=_("A new level at 20"),
        ),
        list_row(title, "\n".join(lines), panel(app, "sheet.editors.identity", hero.who)),
    ]


def _power_source(app: GildeApp, hero: Character) -> str:
    if hero.own_spell_power is not None:
        return _("set by hand")
    return _("INT {intelligence} + level bonus {bonus}").format(
        intelligence=number(hero.attributes.intelligence),
        bonus=hero.level_bonus(app.campaign.house_rules),
    )


def _belongings(app: GildeApp, hero: Character) -> list[Widget]:
    texts = ((_("Gear"), hero.gear), (_("Languages"), hero.languages), (_("Notes"), hero.notes))
    edit = panel(app, "sheet.editors.belongings")
    return [list_row(title, _preview(text), edit) for title, text in texts]


def _preview(text: str) -> str:
    return clipped(" ".join(text[: 2 * PREVIEW].split()), PREVIEW)
