"""The character sheet: what this character has. Whatever can be rolled rolls with a tap."""

from functools import partial

from companion.rules.edits import Adjust
from companion.rules.gilde.actions.checks import RollCheck
from companion.rules.gilde.actions.guild import Award
from companion.rules.gilde.actions.sheet import path_of
from companion.rules.gilde.character import Character
from companion.rules.gilde.level import EXPERIENCE_PER_LEVEL, MOST_EXPERIENCE
from companion.rules.gilde.movement import speed
from companion.rules.gilde.traits import Attribute, Skill
from companion.ui.forms.numbers import stepper
from companion.ui.forms.paging import paged
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.combat.quick import attack_button
from companion.ui.gilde.combat.weapons import new_weapon_link, weapon_row, weapons_heading
from companion.ui.gilde.names import say, short
from companion.ui.gilde.phrases import distance, joined, level_text
from companion.ui.gilde.sheet import editors
from companion.ui.gilde.sheet.dying import dying_controls
from companion.ui.gilde.sheet.recovery import recovery
from companion.ui.gilde.sheet.statuses import statuses
from companion.ui.gilde.spells.book import add_action, spell_row
from companion.ui.gilde.vitals import condition_tags
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, stat_pill
from companion.ui.kit.i18n import _, number, pgettext, signed
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading, item_row, link, list_row
from companion.ui.kit.pools import bar
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.theme import Tone
from companion.ui.sheet.parts import additions, figure, header, shortened, states_button
from companion.ui.shell.add_character import invitation


def tab(app: GildeApp) -> Screen:
    hero = app.character
    if hero is None:
        return Screen([invitation(app)])
    who, edit = hero.who, app.opener(editors.identity, hero.who)
    about = joined(hero.class_name, level_text(hero.level), hero.combat_style)
    rate = speed(hero.movement, hero.statuses, app.campaign.house_rules)
    moves = _("Moves {distance} per AP").format(distance=distance(rate))
    pace = figure(pgettext("gilde", "Movement"), number(rate), edit, spoken=moves)
    shown = condition_tags(hero)
    actions = [each for each in hero.spells if not each.is_magic]
    new_action = link(_("+ action"), partial(add_action, app), _("Add a class action"))
    skills = _skills(app, hero)
    more = app.opener(editors.belongings)
    texts = ((_("Gear"), hero.gear), (_("Languages"), hero.languages), (_("Notes"), hero.notes))
    return Screen(
        [
            *dying_controls(app, hero),
            header(app, about, edit, pace),
            states_button(shown, _("+ status"), _("Add a status"), app.opener(statuses, who)),
            Grid([_attribute(app, hero, each) for each in Attribute]),
            bool(hero.weapons) and weapons_heading(app, who),
            *(
                item_row(weapon_row(app, who, it), attack_button(app, who, it))
                for it in hero.weapons
            ),
            bool(actions) and heading(_("Class and combat-style actions"), new_action),
            *paged(app, "class actions", actions, partial(spell_row, app, who), size=6),
            *skills,
            *(list_row(title, shortened(text), more) for title, text in texts if text.strip()),
            *recovery(app, hero),
            *_standing(app, hero),
            additions(
                not hero.weapons and new_weapon_link(app, who),
                not actions and new_action,
                not skills
                and link(_("+ skill"), app.opener(editors.skills, who), _("Edit the skills")),
                not hero.gear.strip() and link(_("+ gear"), more, _("Gear and notes")),
            ),
        ]
    )


def _attribute(app: GildeApp, hero: Character, attribute: Attribute) -> Button:
    value = signed(hero.modifier(attribute))
    roll = partial(app.do, RollCheck(who=hero.who, trait=attribute))
    return stat_pill(value, short(attribute), roll, spoken=f"{say(attribute)} {value}")


def _skills(app: GildeApp, hero: Character) -> list[Child]:
    """Those with a bonus of their own. The Rolls tab has all sixteen."""
    buttons = [
        Button(
            f"{say(skill)} {signed(hero.modifier(skill))}",
            partial(app.do, RollCheck(who=hero.who, trait=skill)),
        )
        for skill in sorted(Skill, key=say)
        if hero.skill_bonuses[skill]
    ]
    edit = link(_("edit"), app.opener(editors.skills, hero.who), _("Edit the skills"))
    return [heading(_("Skills"), edit), Grid(buttons, columns=3)] if buttons else []


def _standing(app: GildeApp, hero: Character) -> list[Child]:
    rules, path = app.campaign.house_rules, path_of(hero.who)

    def step(by: int) -> None:
        if hero.experience + by >= EXPERIENCE_PER_LEVEL:
            app.do(Award(who=(hero.id,), amount=by))
        else:
            app.do(Adjust(path=path, field="experience", by=by), merge=(path, "experience"))

    bonus = _("Level bonus {bonus}").format(bonus=signed(hero.level_bonus(rules)))
    power = _("Spell power {power}").format(power=number(hero.spell_power(rules)))
    casts = hero.own_spell_power is not None or any(each.is_magic for each in hero.spells)
    return [
        heading(
            joined(level_text(hero.level), bonus), Assumed(pgettext("gilde", "Level"), "level")
        ),
        bar(hero.experience, EXPERIENCE_PER_LEVEL, Tone.ACCENT),
        stepper(
            app,
            _("Experience"),
            hero.experience,
            lambda experience: step(experience - hero.experience),
            high=MOST_EXPERIENCE,
            caption=_("A new level at 20"),
        ),
        casts and note(f"{power} ({_power_source(app, hero)})"),
    ]


def _power_source(app: GildeApp, hero: Character) -> str:
    if hero.own_spell_power is not None:
        return _("set by hand")
    return _("INT {intelligence} + level bonus {bonus}").format(
        intelligence=number(hero.attributes.intelligence),
        bonus=hero.level_bonus(app.campaign.house_rules),
    )
