"""A number that is called across the table: damage, healing or VP."""

from functools import partial
from typing import Annotated

from companion.rules.gilde.actions.hits import Receive
from companion.rules.gilde.creature import Who
from companion.rules.gilde.spell import Effect
from companion.rules.lifetime import Lasts
from companion.rules.model import Frozen
from companion.ui.forms.numbers import NumberQuestion, ask_number
from companion.ui.gilde.app import GildeApp, titled
from companion.ui.gilde.names import say
from companion.ui.gilde.wording import amount_text
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Grid
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note

MOST_AT_A_TAP = 23


class _Called(Frozen):
    effect: Annotated[Effect, Lasts.ROLL] = Effect.DAMAGE


def called(app: GildeApp, who: Who) -> Screen:
    effect = app.draft(_Called, who).effect

    def taken() -> None:
        app.spend(_Called, who)
        app.close()

    def take(amount: int) -> None:
        app.do(Receive(who=who, amount=amount, effect=effect), then=taken)

    amounts = [
        Button(str(each), partial(take, each), look=Look.SEGMENT, spoken=amount_text(each, effect))
        for each in range(1, MOST_AT_A_TAP + 1)
    ]
    ask = partial(ask_number, app, NumberQuestion(say(effect), None, take, 0))
    other = Button("…", ask, look=Look.SEGMENT, spoken=_("Another number"))
    effects: list[Option[Effect]] = [
        Option(each, say(each)) for each in Effect if each is not Effect.OTHER
    ]

    def choose(chosen: Effect) -> None:
        app.keep(_Called(effect=chosen), who)

    return Screen(
        [
            chips(effects, effect, choose),
            effect is Effect.DAMAGE and note(_("Tap the number that was named. DP go first.")),
            Grid([*amounts, other], columns=6),
        ],
        title=titled(app, _("Take damage") if effect is Effect.DAMAGE else say(effect), who),
    )
