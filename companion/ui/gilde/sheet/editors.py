"""The panels in which a character, or a foe, is filled in."""

from functools import partial
from typing import Any

from companion.rules.gilde.actions.sheet import Pool, SetMaximum, path_of, set_trait
from companion.rules.gilde.character import Character
from companion.rules.gilde.creature import Who
from companion.rules.gilde.level import MAX_LEVEL
from companion.rules.gilde.traits import MAX_MODIFIER, Attribute, Skill
from companion.ui.forms.dock import rule_link
from companion.ui.forms.fold import fold
from companion.ui.forms.numbers import stepper
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.names import say, short
from companion.ui.gilde.phrases import distance, joined
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.choices import switch
from companion.ui.kit.i18n import N_, _, pgettext, signed
from companion.ui.kit.layout import Column
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.sheet.creation import creation_screen, name_and_look, newcomer_form
from companion.ui.sheet.form import Form, stored
from companion.ui.sheet.parts import labelled, score_chips

_USES = {
    Attribute.STRENGTH: N_("melee, holds, heavy weapons"),
    Attribute.DEXTERITY: N_("initiative, ranged, finesse"),
    Attribute.CONSTITUTION: N_("LP, rests, armour"),
    Attribute.WILLPOWER: N_("mana, resisting spells"),
    Attribute.INTELLIGENCE: N_("spells, lore, languages"),
    Attribute.SOCIAL: N_("talking, reading people"),
}
_MAXIMA = {"life": N_("Maximum LP"), "guard": N_("Maximum DP"), "mana": N_("Maximum mana")}
_USUAL_SCORES = range(-2, 4)
_LIMITS = -MAX_MODIFIER, MAX_MODIFIER


def form_of(app: GildeApp, who: Who) -> Form[Any]:
    return stored(app, path_of(who))


def attribute_choices(form: Form[Any]) -> list[Child]:
    def choice(attribute: Attribute) -> Child:
        name, value = say(attribute), form.subject.attributes[attribute]
        choose = partial(_set_trait, form, attribute)
        scores = score_chips(form.app, name, value, choose, _USUAL_SCORES, _LIMITS, signed)
        return Column([labelled(name, _(_USES[attribute])), scores], gap=2, key=attribute.value)

    title = heading(_("Attributes · 0 is average"), rule_link(form.app, "attributes"))
    return [title, *map(choice, Attribute)]


def maximum_stepper(form: Form[Any], pool: Pool) -> Widget:
    def write(value: int) -> None:
        form.do(SetMaximum(who=form.subject.who, pool=pool, value=value), (form.path, "most", pool))

    value = getattr(form.subject, f"max_{pool}")
    return stepper(form.app, _(_MAXIMA[pool]), value, write, low=1 if pool == "life" else 0)


def movement_stepper(form: Form[Any]) -> Widget:
    fields = form.subject.movement
    about = _("{distance} per AP").format(distance=distance(fields))
    label = pgettext("gilde", "Movement")
    return stepper(form.app, label, fields, form.setter("movement"), caption=about)


def skill_bonuses(form: Form[Any]) -> list[Child]:
    """Folded, under the names of those that have one."""
    trained = joined(*(say(each) for each in Skill if form.subject.skill_bonuses[each]))
    return fold(form.app, ("skills", form.path), _("Skills"), trained, partial(_skills, form))


def _skills(form: Form[Any]) -> list[Child]:
    def row(skill: Skill) -> Widget:
        about = _("with {attribute}: {total}").format(
            attribute=short(skill.attribute), total=signed(form.subject.modifier(skill))
        )
        value, write = form.subject.skill_bonuses[skill], partial(_set_trait, form, skill)
        low, high = _LIMITS
        return stepper(form.app, say(skill), value, write, caption=about, low=low, high=high)

    return [note(_("Bonuses on top of the attributes")), *map(row, sorted(Skill, key=say))]


def _set_trait(form: Form[Any], trait: Attribute | Skill, value: int) -> None:
    form.do(set_trait(form.subject.who, trait, value), (form.path, trait))


def new_character(app: GildeApp) -> Screen:
    form = newcomer_form(app, Character())
    return creation_screen(form, _body(form, new=True))


def identity(app: GildeApp, who: Who) -> Screen:
    return Screen(_body(form_of(app, who), new=False), title=_("Edit the sheet"))


def _body(form: Form[Character], *, new: bool) -> list[Child]:
    level = pgettext("gilde", "Level")
    return [
        *name_and_look(form, new=new),
        form.field("class_name", _("Class")),
        form.field("combat_style", _("Combat style")),
        stepper(form.app, level, form.subject.level, form.setter("level"), low=1, high=MAX_LEVEL),
        Assumed(_("The level bonus rises"), "level_steps"),
        *attribute_choices(form),
        heading(_("Points · the rules give no formula")),
        maximum_stepper(form, "life"),
        maximum_stepper(form, "guard"),
        maximum_stepper(form, "mana"),
        movement_stepper(form),
        *_spell_power(form),
        *skill_bonuses(form),
    ]


def _spell_power(form: Form[Character]) -> list[Child]:
    app, hero, write = form.app, form.subject, form.setter("own_spell_power")
    power, own = hero.spell_power(app.campaign.house_rules), hero.own_spell_power is not None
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
    return Screen(_skills(form_of(app, who)), title=_("Skills"), actions=[rule_link(app, "skills")])


def belongings(app: GildeApp) -> Screen:
    form = form_of(app, app.hero.who)
    body = [
        form.field("gear", _("Gear"), lines=4),
        form.field("languages", _("Languages"), lines=2),
        form.field("notes", _("Notes"), lines=4),
    ]
    return Screen(body, title=_("Gear and notes"))
