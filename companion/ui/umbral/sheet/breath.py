"""Breath: what is left, what it buys, and declaring a detail with it."""

from functools import partial

from companion.rules.edits import Adjust, set_fields
from companion.rules.model import Frozen, Text, lookup
from companion.rules.umbral.actions.sheet import DeclareDetail
from companion.rules.umbral.character import BREATH_PER_EPISODE
from companion.rules.umbral.impulse import BREATH_BONUS
from companion.ui.forms.dock import roll_buttons, rule_link
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips, switch
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, number, signed
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.sheet.parts import facts
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.sheet.editing import hero_form
from companion.ui.umbral.sheet.summary import item_label


def breath(app: UmbralApp) -> Screen:
    hero, form = app.hero, hero_form(app)
    marks = hero.this_scene
    amounts = [Option(each, number(each)) for each in range(BREATH_PER_EPISODE + 1)]
    uses = [
        (_("Reroll with advantage"), _("on any result")),
        (_("Raise a grade"), _("on a result, once a scene")),
        (_("Cancel the damage of a blow"), _("on a defence")),
        (_("{bonus} against an impulse").format(bonus=signed(BREATH_BONUS)), _("before the roll")),
        (_("Leave no debt"), _("on a prayer, once a scene")),
        (_("Save the object"), _("on a failed carving")),
        (_("Declare a detail"), _("at any time, if a trade backs it")),
    ]

    def mark(field: str, on: bool) -> None:
        app.do(set_fields((*form.path, "this_scene"), **{field: on}))

    def shift(amount: int) -> None:
        by = amount - hero.breath
        app.do(Adjust(path=form.path, field="breath", by=by, high=BREATH_PER_EPISODE))

    return Screen(
        [
            chips(amounts, hero.breath, shift, lead=_("Breath")),
            heading(_("Three an episode. One buys:")),
            facts(uses),
            heading(_("Used already")),
            switch(
                _("Raised a grade this scene"), marks.raised_grade, partial(mark, "raised_grade")
            ),
            switch(_("Waived a debt this scene"), marks.waived_debt, partial(mark, "waived_debt")),
            switch(
                _("A flaw gave breath back this episode"),
                hero.flaw_refunded,
                form.setter("flaw_refunded"),
            ),
        ],
        title=_("Breath"),
        actions=[rule_link(app, "breath")],
        dock=[
            Button(
                _("Declare a detail"),
                app.opener(_detail),
                look=Look.OUTLINED,
                why_not="" if hero.breath else _("no breath"),
            )
        ],
    )


class _Detail(Frozen):
    text: Text = ""
    trade: int | None = None


def _detail(app: UmbralApp) -> Screen:
    hero, draft = app.hero, app.draft(_Detail)
    trade = lookup(hero.trades, draft.trade) or next(iter(hero.trades), None)
    trade_id = trade.id if trade else None
    options = [Option(each.id, item_label(each)) for each in hero.trades]

    def done() -> None:
        app.keep(_Detail())
        app.close()

    return Screen(
        [
            Field(
                _("What is true of the world?"),
                draft.text,
                lambda text: app.keep(draft.but(text=text)),
                hint=_("Or just say it aloud"),
                lines=2,
            ),
            heading(_("The trade that backs it") if options else _("No trades yet")),
            chips(options, trade_id, lambda chosen: app.keep(draft.but(trade=chosen))),
        ],
        title=_("Declare a detail"),
        dock=[
            roll_buttons(
                app,
                _("Spend 1 breath"),
                DeclareDetail(who=hero.id, trade=trade_id, detail=draft.text.strip()),
                why_not="" if hero.breath else _("no breath"),
                then=done,
                rolls_dice=False,
            )
        ],
    )
