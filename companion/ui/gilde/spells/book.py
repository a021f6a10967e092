"""A character's saved spells and class actions: their rows, casting them and editing them."""

from functools import partial

from companion.rules.edits import RemoveItem, add_item, set_changed
from companion.rules.gilde.actions.sheet import path_of
from companion.rules.gilde.cost import out_of_turn
from companion.rules.gilde.creature import Who
from companion.rules.gilde.spell import Spell, SpellKind
from companion.rules.model import find
from companion.ui.forms.dock import rule_link
from companion.ui.gilde.app import GildeApp, objection, titled
from companion.ui.gilde.names import say
from companion.ui.gilde.odds import fell_text, mean_text
from companion.ui.gilde.phrases import in_lines, joined
from companion.ui.gilde.spells import form
from companion.ui.gilde.spells.calculator import cast_buttons, cast_figures, cast_rows
from companion.ui.gilde.spells.casting import Casting
from companion.ui.gilde.spells.text import dice_text, effect_text, price_text
from companion.ui.kit.base import Widget
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import item_row, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.words import named


def verb(spell: Spell) -> str:
    return pgettext("gilde", "Cast") if spell.is_magic else pgettext("gilde", "Use")


def spell_row(app: GildeApp, who: Who, spell: Spell) -> Widget:
    """The pill casts at once, just as it says, unless the rules object."""
    casting = Casting(app, who, spell)
    prepare, cast = app.opener(_prepare, who, spell.id), casting.cast
    refused = objection(app, cast)
    waiting = bool(refused) and out_of_turn(app.campaign, who)
    caption = in_lines(casting.uses())
    if refused:
        caption = _("out of turn") if waiting else _("not now")
    button = Button(
        verb(spell),
        prepare if refused else partial(app.do, cast, then=casting.done),
        caption=caption,
        spoken=f"{verb(spell)}: {named(spell.name)}",
    )
    forecast = cast.forecast(app.campaign, cast.aims[0] if len(cast.aims) == 1 else None)
    lines = [
        joined(dice_text(spell), price_text(spell)),
        joined(mean_text(forecast), fell_text(forecast)),
        "" if waiting else refused,
    ]
    about = "\n".join(filter(None, lines))
    return item_row(list_row(named(spell.name), about, prepare, key=f"spell {spell.id}"), button)


def add_action(app: GildeApp) -> None:
    app.open(_new_action, app.hero.who)


def _prepare(app: GildeApp, who: Who, spell_id: int) -> Screen:
    spell = find(app.campaign.character(who.id).spells, spell_id)
    casting = Casting(app, who, spell)
    share = partial(_share, app, spell_id)
    return Screen(
        [
            note(joined(price_text(spell), effect_text(spell))),
            bool(spell.notes) and note(spell.notes),
            *cast_rows(casting),
        ],
        title=titled(app, named(spell.name), who),
        actions=[
            who.id == app.who and icon_button(icon(Icon.SHARE), _("Share"), share),
            icon_button(icon(Icon.EDIT), _("Edit"), app.opener(_editor, who, spell_id)),
        ],
        figures=cast_figures(casting),
        dock=[cast_buttons(casting, verb(spell))],
    )


def _share(app: GildeApp, spell_id: int) -> None:
    from companion.ui.data.share import share_shareable

    app.open(share_shareable, "spell", spell_id)


def _new_action(app: GildeApp, who: Who) -> Screen:
    """A draft until it is added, so that backing out leaves nothing on the sheet."""
    blank, key = Spell(kind=SpellKind.CLASS_ACTION), ("new action", who)
    action = app.draft_or(blank, key)

    def added() -> None:
        app.keep(blank, key)
        app.close()

    add = partial(app.do, add_item(path_of(who, "spells"), action), then=added)
    main = Button(_("Add it"), add, caption=price_text(action), look=Look.PRIMARY)
    fields = form.all_rows(app, action, lambda changed: app.keep(changed, key))
    return Screen(fields, title=say(action.kind), dock=[Grid([main])])


def _editor(app: GildeApp, who: Who, spell_id: int) -> Screen:
    spell = find(app.campaign.character(who.id).spells, spell_id)
    path = path_of(who, "spells", spell_id)

    def keep(changed: Spell) -> None:
        app.do(set_changed(path, spell, changed), merge=path)

    delete = partial(app.do, RemoveItem(path=path))
    return Screen(
        form.all_rows(app, spell, keep),
        title=say(spell.kind),
        actions=[icon_button(icon(Icon.DELETE), _("Delete"), delete), rule_link(app, "spell")],
        figures=cast_figures(Casting(app, who, spell)),
    )
