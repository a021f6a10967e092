"""Another target for a roll that is still open, and a target for damage that waits."""

from functools import partial
from typing import Annotated

from companion.play.history import Played
from companion.rules.gilde.actions.attacks import Attack
from companion.rules.gilde.actions.hits import PlaceDamage, Strike
from companion.rules.gilde.actions.spells import Aim, CastSpell
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.creature import Who
from companion.rules.gilde.spell import Effect
from companion.rules.gilde.targets import rivals
from companion.rules.lifetime import Lasts
from companion.rules.model import Frozen, find
from companion.rules.refusal import Reason, Refusal
from companion.ui.forms.dock import MAIN_BUTTON
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.combat.attack_choices import against, blindness, situation_choices
from companion.ui.gilde.opponents import creature_chips, go_for
from companion.ui.gilde.spells.casting import names_of
from companion.ui.gilde.spells.targets import target_chips
from companion.ui.gilde.wording import amount_text
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import chevron, heading, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.words import named


class _Picked(Frozen):
    aims: Annotated[tuple[Aim, ...] | None, Lasts.ROLL] = None


def retarget_button(app: GildeApp, result: Strike, roll: Played) -> Child:
    """While the damage waits, its strip leads to the same choice."""
    by = result.cost.who if result.cost else None
    if result.waits or not app.session.open_roll(roll.id):
        return None
    aimed = any(hit.who for hit in result.hits)
    if not (aimed or result.effect.helps or rivals(_before(roll), by)):
        return None
    return Button(_("Change target"), app.opener(retarget, roll.id))


def retarget(app: GildeApp, roll_id: int) -> Screen:
    roll = app.session.open_roll(roll_id)
    if roll and isinstance(roll.command, Attack):
        return _of_an_attack(app, roll, roll.command)
    if roll and isinstance(roll.command, CastSpell):
        return _of_a_cast(app, roll, roll.command)
    raise Refusal(Reason.TOO_LATE)


def place_damage(app: GildeApp, waiting_id: int) -> Screen:
    """While its roll is open, cover, saves and lying prone still count."""
    damage = find(app.campaign.waiting, waiting_id)
    roll = app.session.open_roll(damage.roll)
    if roll is None or not isinstance(roll.command, Attack | CastSpell):
        return _as_rolled(app, waiting_id)
    screen = retarget(app, roll.id)
    plain = list_row(
        _("Deal it now, as rolled"),
        _("Also to a foe who has come since"),
        partial(app.replace_panel, _as_rolled, waiting_id),
        trailing=chevron(),
    )
    title = amount_text(damage.amount, Effect.DAMAGE)
    return Screen([*screen.body, plain], title=title, dock=screen.dock)


def _before(roll: Played) -> Campaign:
    assert isinstance(roll.before, Campaign)
    return roll.before


def _of_an_attack(app: GildeApp, roll: Played, attack: Attack) -> Screen:
    def correct(changed: Attack) -> None:
        app.correct(roll.id, changed, then=app.close)

    def aim_at(target: Who | None) -> None:
        def aimed() -> None:
            if target and attack.target:
                go_for(app, attack.who, target)
            app.close()

        app.correct(roll.id, attack.aimed_at(target), then=aimed)

    body = [
        note(_("The dice stay as they fell.")),
        *against(app, _before(roll), attack, aim_at, chances=False),
        *situation_choices(_before(roll), attack, correct),
        attack.situation(_before(roll)).blind and blindness(_before(roll), attack, correct),
    ]
    return Screen(body, title=_("Change target"))


def _of_a_cast(app: GildeApp, roll: Played, cast: CastSpell) -> Screen:
    """The first tap replaces the targets that it had, and further ones add to it."""
    picked = app.draft(_Picked, roll.id)
    changed = cast if picked.aims is None else cast.but(aims=picked.aims)

    def choose(target: Who | None) -> None:
        aims = cast.but(aims=picked.aims or ()).toggling(target).aims if target else ()
        app.keep(_Picked(aims=aims), roll.id)

    def resolved() -> None:
        app.spend(_Picked, roll.id)
        app.close()

    main = Button(
        _("Resolve it again"),
        partial(app.correct, roll.id, changed, then=resolved),
        caption=", ".join(names_of(_before(roll), changed)),
        look=Look.PRIMARY,
        why_not="" if changed != cast else _("choose a target"),
        key=MAIN_BUTTON,
    )
    body = [
        note(_("The dice stay as they fell.")),
        *target_chips(app, _before(roll), changed, choose, chances=False),
    ]
    return Screen(body, title=_("Change target"), dock=[Grid([main])])


def _as_rolled(app: GildeApp, waiting_id: int) -> Screen:
    damage, everyone = find(app.campaign.waiting, waiting_id), rivals(app.campaign, None)

    def place(target: Who | None) -> None:
        if target:
            app.do(PlaceDamage(waiting=waiting_id, who=target), then=app.close)

    body = [
        note(
            _("{source} has been rolled. Cover and saves no longer count.").format(
                source=named(damage.name)
            )
        ),
        heading(pgettext("gilde", "Against")),
        bool(everyone) and creature_chips(app, None, everyone, everyone, [], place),
    ]
    return Screen(body, title=amount_text(damage.amount, Effect.DAMAGE))
