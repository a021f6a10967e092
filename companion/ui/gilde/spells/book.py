"""A character's saved spells and class actions: their rows, casting them and editing them."""

from functools import partial

from companion.rules.gilde.actions import sheet
from companion.rules.gilde.creature import Who
from companion.rules.gilde.spell import Spell, SpellKind
from companion.rules.model import find
from companion.ui.forms.dock import rule_link
from companion.ui.gilde.app import GildeApp, change, objection, titled
from companion.ui.gilde.names import say
from companion.ui.gilde.phrases import clipped, joined
from companion.ui.gilde.spells import form
from companion.ui.gilde.spells.calculator import cast_buttons, cast_figures, cast_rows
from companion.ui.gilde.spells.casting import Casting
from companion.ui.gilde.spells.text import dice_text, effect_text, price_text
from companion.ui.gilde.timing import out_of_turn
from companion.ui.kit.base import Widget
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.lists import item_row, list_row
from companion.ui.kit.screen import Screen, later
from companion.ui.kit.text import note
from companion.ui.kit.words import named

LONGEST_CAPTION = 12


def verb(spell: Spell) -> str:
    return pgettext("gilde", "Cast") if spell.is_magic else pgettext("gilde", "Use")


def spell_row(app: GildeApp, who: Who, spell: Spell) -> Widget:
    """The button casts at once, at whoever it names, unless the rules object."""
    casting = Casting(app, who, spell)
    prepare = app.opener(_prepare, who, spell.id)
    names = casting.target_names
    refused = objection(app, casting.action)
    caption = clipped(", ".join(names), LONGEST_CAPTION)
    if len(names) > 1 and caption.endswith("…"):
        caption = _("{count} targets").format(count=len(names))
    waiting = bool(refused) and out_of_turn(app, who)
    if refused:
        caption = _("out of turn") if waiting else _("not now")
    button = Button(
        verb(spell),
        prepare if refused else partial(app.do, casting.action, then=casting.done),
        caption=caption,
        look=Look.RAISED if refused else Look.OUTLINED,
        spoken=f"{verb(spell)}: {named(spell.name)}",
    )
    about = "\n".join(
        filter(None, [dice_text(spell), price_text(spell), "" if waiting else refused])
    )
    return item_row(list_row(named(spell.name), about, prepare, key=f"spell {spell.id}"), button)


def add_action(app: GildeApp) -> None:
    who = app.hero.who
    change(app, sheet.keep, who=who, among="spells", item=Spell(kind=SpellKind.CLASS_ACTION))
    app.open(_editor, who, app.hero.spells[-1].id)


def _prepare(app: GildeApp, who: Who, spell_id: int) -> Screen:
    spell = find(app.campaign.character(who.id).spells, spell_id)
    casting = Casting(app, who, spell)
    share = app.opener(later("data.share", "share_shareable"), "spell", spell_id)
    return Screen(
        [
            note(joined(price_text(spell), effect_text(spell))),
            *cast_rows(casting),
            bool(spell.notes) and note(spell.notes),
        ],
        title=titled(app, named(spell.name), who),
        actions=[
            who.id == app.who and icon_button(icon(Icon.SHARE), _("Share"), share),
            icon_button(icon(Icon.EDIT), _("Edit"), app.opener(_editor, who, spell_id)),
        ],
        figures=cast_figures(casting),
        dock=[cast_buttons(casting, verb(spell))],
    )


def _editor(app: GildeApp, who: Who, spell_id: int) -> Screen:
    spell = find(app.campaign.character(who.id).spells, spell_id)

    def keep(changed: Spell) -> None:
        change(app, sheet.keep, ("spell", who, spell_id), who=who, among="spells", item=changed)

    delete = partial(change, app, sheet.discard, who=who, among="spells", item_id=spell_id)
    return Screen(
        [
            form.name_field(spell, keep),
            *form.dice_rows(app, spell, keep),
            *form.price_rows(app, spell, keep),
            *form.save_rows(app, spell, keep),
            *form.kind_rows(app, spell, keep),
            form.notes_field(spell, keep),
        ],
        title=say(spell.kind),
        # Delete is not last, where a double tap on Edit would land.
        actions=[icon_button(icon(Icon.DELETE), _("Delete"), delete), rule_link(app, "spell")],
        figures=cast_figures(Casting(app, who, spell)),
    )
