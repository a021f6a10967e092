"""The debt that prayer leaves, and what lowers or fills it."""

from enum import Enum
from functools import partial

from companion.rules.dice.source import ScriptedDice
from companion.rules.edits import Adjust, of_character, set_fields
from companion.rules.limits import MAX_NUMBER
from companion.rules.refusal import why_not
from companion.rules.umbral.actions.prayer import Observance, Observe
from companion.rules.umbral.attributes import Attribute
from companion.rules.umbral.gods import Calling
from companion.rules.umbral.prayer import DEAF_PENALTY, PrayerReason
from companion.ui.forms.dock import rule_link
from companion.ui.forms.numbers import stepper
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import switch
from companion.ui.kit.i18n import N_, _
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import chevron, list_row
from companion.ui.kit.marks import mark
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.marks import god_mark
from companion.ui.umbral.names import say
from companion.ui.umbral.prayer import results  # noqa: F401  The wording of what is done here.
from companion.ui.umbral.prayer.faith import faith
from companion.ui.umbral.prayer.words import faith_title
from companion.ui.umbral.rolling.terms import formula

_DOES = {
    Observance.PRECEPT_KEPT: N_("−1, if it cost you"),
    Observance.PENANCE: N_("debt to 0"),
    Observance.PRECEPT_BROKEN: N_("debt to its cap"),
}
_BRIEFLY: dict[Enum, str] = {
    PrayerReason.NO_DEBT: N_("nothing owed"),
    PrayerReason.PRECEPT_COUNTED: N_("once a scene"),
}


def debt(app: UmbralApp) -> Screen:
    hero = app.hero
    devout = () if hero.faith.calling is Calling.PALADIN else hero.devout_terms
    cap = formula((hero.attribute_term(Attribute.WILL), *devout))
    stops, sheet = app.campaign.house_rules.debt_stops_at_cap, of_character(hero.id)
    most = max(hero.debt, hero.debt_cap) if stops else MAX_NUMBER

    def step(by: int) -> None:
        app.do(Adjust(path=sheet, field="debt", by=by, high=most), merge=(sheet, "debt"))

    return Screen(
        [
            stepper(
                app,
                _("Debt"),
                hero.debt,
                lambda debt: app.do(set_fields(sheet, debt=debt)),
                on_step=step,
                high=most,
                caption=_("cap {cap} = {sum}").format(cap=hero.debt_cap, sum=cap),
            ),
            list_row(
                faith_title(hero.faith),
                hero.faith.precepts.strip()[:400] or _("Note your god, gift and precepts"),
                app.opener(faith),
                picture=mark(god_mark(hero.faith.god), size=28),
                trailing=chevron(),
            ),
            switch(
                _("The Deaf"),
                hero.this_scene.deaf,
                lambda on: app.do(set_fields((*sheet, "this_scene"), deaf=on)),
                caption=_("threshold +{penalty} for this scene's next prayer").format(
                    penalty=DEAF_PENALTY
                ),
            ),
            Assumed(_("Debt and the gift"), "prayer"),
            note(
                _(
                    "Each prayer adds its magnitude, and at the cap only a Grace is left. Once a"
                    " scene, 1 breath spares you a prayer's debt. It never clears by itself."
                )
            ),
        ],
        title=_("Debt"),
        actions=[rule_link(app, "debt")],
        dock=[Grid([_observance(app, each) for each in Observance])],
    )


def _observance(app: UmbralApp, observance: Observance) -> Child:
    action = Observe(who=app.hero.id, observance=observance)
    refusal = why_not(lambda: action.run(app.campaign, ScriptedDice(())))
    return Button(
        say(observance),
        partial(app.do, action),
        caption=_(_DOES[observance]),
        why_not=_(_BRIEFLY[refusal.reason]) if refusal else "",
        look=Look.RAISED,
    )
