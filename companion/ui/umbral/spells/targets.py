"""Which foes take the damage of a spell or a prayer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from companion.rules.refusal import Reason, Refusal
from companion.rules.umbral.foe import Foe
from companion.ui.forms.dock import MAIN_BUTTON
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, toggles
from companion.ui.kit.i18n import _, ngettext
from companion.ui.kit.lists import heading, link
from companion.ui.kit.screen import Screen
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.combat.stance import choose_foe, opponent

Strike = Callable[[tuple[int, ...]], object]


@dataclass(frozen=True)
class _Chosen:
    foes: frozenset[int] = frozenset()


def aiming_buttons(
    app: UmbralApp, damage: int, strike: Strike, *, several: bool, wide: bool
) -> list[Button]:
    """One tap hits the foe last faced, or all of them if it is `wide`. The other button asks."""
    standing = _standing(app)
    if not standing:
        return []
    if len(standing) < 2:
        only = standing[0]
        return [Button(_("Apply the damage"), partial(strike, (only.id,)))]
    faced = opponent(app)
    hit = standing if wide else [faced if faced and faced in standing else standing[0]]
    whom = _("{damage} to all {count}") if wide else _("{damage} to {name}")
    caption = whom.format(damage=damage, count=len(hit), name=named(hit[0].name))

    def ask() -> None:
        app.keep(_Chosen())
        app.open(_targets, app.session.latest, damage, strike, several)

    return [
        Button(_("Apply the damage"), partial(strike, tuple(it.id for it in hit)), caption=caption),
        Button(_("Choose foes") if several else _("Another foe"), ask, key="targets"),
    ]


def _standing(app: UmbralApp) -> list[Foe]:
    return [foe for foe in app.campaign.foes if foe.stamina]


def _targets(app: UmbralApp, latest: object, damage: int, strike: Strike, several: bool) -> Screen:
    if app.session.latest is not latest:
        raise Refusal(Reason.TOO_LATE)
    standing, chosen = _standing(app), app.draft(_Chosen).foes
    everyone = frozenset(foe.id for foe in standing)

    def finish(foes: frozenset[int]) -> None:
        app.close()
        strike(tuple(sorted(foes)))
        if len(foes) == 1:
            choose_foe(app, *foes)

    def tapped(foe_id: int) -> None:
        if several:
            app.keep(_Chosen(chosen ^ {foe_id}))
        else:
            finish(frozenset({foe_id}))

    options = [
        Option(foe.id, named(foe.name), f"{foe.stamina} → {max(foe.stamina - damage, 0)}")
        for foe in standing
    ]
    label = ngettext("Apply to {count} foe", "Apply to {count} foes", len(chosen))
    apply = Button(
        label.format(count=len(chosen)) if chosen else _("Apply the damage"),
        lambda: finish(chosen),
        why_not="" if chosen else _("choose a foe"),
        look=Look.PRIMARY,
        key=MAIN_BUTTON,
    )
    everyone_link = link(_("all"), lambda: app.keep(_Chosen(everyone)), _("All foes"))
    return Screen(
        [
            heading(_("Stamina now, and after it"), several and everyone_link),
            toggles(options, chosen, tapped, columns=3),
        ],
        title=_("Who takes {damage} damage?").format(damage=damage),
        dock=[several and apply],
    )
