"""The panels in which a character, or a foe, is filled in."""

from dataclasses import replace
from functools import partial

from companion.rules.gilde.actions import sheet
from companion.rules.gilde.character import Character
from companion.rules.gilde.creature import Creature, Who
from companion.rules.gilde.level import MAX_LEVEL
from companion.rules.gilde.traits import MAX_MODIFIER, Attribute, Skill
from companion.ui.forms.dock import assumed, rule_link
from companion.ui.forms.numbers import stepper
from companion.ui.gilde.app import GildeApp, change, panel
from companion.ui.gilde.names import say, short
from companion.ui.gilde.phrases import distance, joined
from companion.ui.gilde.sheet.points import maximum_stepper
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import switch
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, pgettext, signed
from companion.ui.kit.lists import heading, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note


def set_field(app: GildeApp, who: Who, field: str, value: object) -> None:
    change(app, sheet.edit, (who, field), who=who, **{field: value})


def text_field(app: GildeApp, creature: Creature, field: str, label: str, lines: int = 1) -> Field:
    write = partial(set_field, app, creature.who, field)
    return Field(label, getattr(creature, field), write, lines=lines, key=field)


def attribute_steppers(app: GildeApp, creature: Creature) -> list[Child]:
    uses = {
        Attribute.STRENGTH: _("melee, holds, heavy weapons"),
        Attribute.DEXTERITY: _("initiative, ranged, finesse"),
        Attribute.CONSTITUTION: _("LP, rests, armour"),
        Attribute.WILLPOWER: _("mana, resisting spells"),
        Attribute.INTELLIGENCE: _("spells, lore, languages"),
        Attribute.SOCIAL: _("talking, reading people"),
    }
    steppers = (
        _trait(app, creature.who, each, creature.attributes[each], joined(short(each), uses[each]))
        for each in Attribute
    )
    return [heading(_("Attributes · 0 is average"), rule_link(app, "attributes")), *steppers]


def movement_stepper(app: GildeApp, creature: Creature) -> Widget:
    return stepper(
        app,
        pgettext("gilde", "Movement"),
        creature.movement,
        partial(set_field, app, creature.who, "movement"),
        caption=_("{distance} per AP").format(distance=distance(creature.movement)),
    )


def skills_row(app: GildeApp, who: Who) -> Widget:
    about = _("Bonuses on top of the attributes")
    return list_row(_("Skills"), about, panel(app, "sheet.editors.skills", who))


def new_character(app: GildeApp) -> Screen:
    done = Button(_("Done"), app.close, look=Look.PRIMARY)
    return replace(identity(app, app.hero.who), title=_("New character"), dock=[done])


def identity(app: GildeApp, who: Who) -> Screen:
    hero = app.campaign.character(who.id)
    return Screen(
        [
            text_field(app, hero, "name", _("Name")),
            *attribute_steppers(app, hero),
            heading(_("Points · the rules give no formula")),
            maximum_stepper(app, hero, "life"),
            maximum_stepper(app, hero, "guard"),
            maximum_stepper(app, hero, "mana"),
            movement_stepper(app, hero),
            heading(_("Class and level"), assumed(app, "level", pgettext("gilde", "Level"))),
            text_field(app, hero, "class_name", _("Class")),
            text_field(app, hero, "combat_style", _("Combat style")),
            stepper(
                app,
                pgettext("gilde", "Level"),
                hero.level,
                partial(set_field, app, who, "level"),
                low=1,
                high=MAX_LEVEL,
            ),
            *_spell_power(app, hero),
            skills_row(app, who),
        ],
        title=_("Character"),
    )


def _spell_power(app: GildeApp, hero: Character) -> list[Child]:
    power, own = hero.spell_power(app.campaign.house_rules), hero.own_spell_power is not None
    write = partial(set_field, app, hero.who, "own_spell_power")
    return [
        switch(
            _("Own spell power"),
            own,
            lambda on: write(min(power, MAX_MODIFIER) if on else None),
            caption=_("In place of INT + level bonus"),
        ),
        own and stepper(app, _("Spell power"), power, write, low=-MAX_MODIFIER, high=MAX_MODIFIER),
    ]


def skills(app: GildeApp, who: Who) -> Screen:
    creature = app.campaign.creature(who)

    def row(skill: Skill) -> Widget:
        about = _("with {attribute}: {total}").format(
            attribute=short(skill.attribute), total=signed(creature.modifier(skill))
        )
        return _trait(app, who, skill, creature.skill_bonuses[skill], about)

    rows = map(row, sorted(Skill, key=say))
    body = [note(_("Bonuses on top of the attributes")), *rows]
    return Screen(body, title=_("Skills"), actions=[rule_link(app, "skills")])


def belongings(app: GildeApp) -> Screen:
    hero = app.hero
    body = [
        text_field(app, hero, "gear", _("Gear"), lines=4),
        text_field(app, hero, "languages", _("Languages"), lines=2),
        text_field(app, hero, "notes", _("Notes"), lines=4),
    ]
    return Screen(body, title=_("Gear and notes"))


def _trait(app: GildeApp, who: Who, trait: Attribute | Skill, value: int, about: str) -> Widget:
    def write(value: int) -> None:
        change(app, sheet.set_trait(who, trait, value).run, (who, trait))

    return stepper(
        app, say(trait), value, write, caption=about, low=-MAX_MODIFIER, high=MAX_MODIFIER
    )
