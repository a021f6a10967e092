"""What an import or a backup would change, with the choices that it leaves."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from operator import is_not
from typing import Any

from companion.play.archive import Occasion
from companion.play.arrivals import Home, Outcome, Plan
from companion.play.piece_plan import homes_for, returns_to
from companion.play.transfer import GIFT, Campaigns, Parcel, Piece
from companion.play.transfer_plan import applying, plan_import
from companion.rules.command import Command
from companion.rules.encounter.scene import Scene
from companion.rules.gift import Gift
from companion.rules.refusal import Refusal
from companion.ui.data.archive import archive_of
from companion.ui.data.arrival import arrival_lines
from companion.ui.data.progress import work
from companion.ui.data.safari_tab import tab_warning
from companion.ui.data.words import cause_of, kind_name, left_out
from companion.ui.engine.app import AnyApp
from companion.ui.engine.games import screens_of
from companion.ui.engine.offer import Offer
from companion.ui.forms.paging import paged
from companion.ui.forms.titles import distinct_title, who_is_in
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _
from companion.ui.kit.lists import heading, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import explain, named, title_of

FEW_NAMES = 4


@dataclass(frozen=True, eq=False)
class Incoming:
    parcel: Parcel
    overwrite: bool | None = None
    """None until the player chooses: a returning character is updated, and all else kept."""
    home: tuple[str, int | None] | None = None
    is_backup: bool = False


@dataclass(frozen=True)
class _Planned:
    """Comparing long journals is too slow for every redraw."""

    basis: tuple[object, ...] = ()
    plan: Plan | None = None


def preview(app: AnyApp, incoming: Incoming) -> Screen:
    parcel, home, homes = incoming.parcel, None, list[Home]()
    overwrite = bool(incoming.overwrite)
    if isinstance(parcel, Piece):
        homes = homes_for(app.session, parcel)
        known = [each for each in homes if returns_to(each, parcel)]
        is_open = homes[0].record.id == app.session.record.id
        likeliest = homes[0] if is_open or not known else known[0]
        home = next((each for each in homes if each.key == incoming.home), likeliest)
        overwrite = home in known if incoming.overwrite is None else overwrite
    plan = _plan(app, incoming, overwrite, home)
    is_returning = any(arrival.is_returning for arrival in plan.arrivals)
    updates = is_returning and overwrite
    gift = parcel.value if isinstance(parcel, Piece) and isinstance(parcel.value, Gift) else None

    def choose(**choices: Any) -> None:
        app.replace_panel(preview, replace(incoming, **choices))

    def done(_nothing: None) -> None:
        app.close_all()
        app.keep(_Planned())
        if incoming.is_backup:
            app.tell(_("Restored. Undo takes it back."))
        elif app.in_safari_tab:
            app.tell(
                _("Imported into this Safari tab only. The home screen’s icon does not have it.")
            )
        elif gift:
            app.tell(_("{taker} has it now.").format(taker=named(app.hero.name)))
        elif updates:
            app.tell(_("Updated. Undo takes it back."))
        else:
            app.tell(_("Imported. Undo takes it back."))

    def failed(error: Refusal | OSError) -> None:
        cause = explain(error) if isinstance(error, Refusal) else cause_of(error)
        app.tell(f"{cause} {_('Nothing was changed.')}")

    def accept(command: Command | None = plan.command) -> None:
        occasion = Occasion.RESTORE if incoming.is_backup else Occasion.IMPORT
        job = applying(app.session, archive_of(app), replace(plan, command=command), occasion)
        work(app, _("Importing"), job, done, failed)

    def home_row(each: Home) -> Widget:
        title = distinct_title(each.record, (other.record for other in homes))
        about = title if each.owner else who_is_in(each.record, FEW_NAMES)
        return list_row(
            named(each.owner.name) if each.owner else title,
            about,
            lambda: choose(home=each.key),
            selected=each is home,
            key=str(each.key),
        )

    # A player with one campaign need not be told of it.
    ask = len(homes) > 1 or any(each.owner for each in homes)
    where = [heading(_("Where it goes")), *paged(app, "homes", homes, home_row)] if ask else []
    in_tab = not incoming.is_backup and tab_warning(app, parcel)
    if gift and home:
        screen = _gift(app, home, gift, accept, where)
        return replace(screen, body=[in_tab, *screen.body])
    replacing = _("Update mine") if is_returning else _("Replace mine")
    ways = [Option(False, _("Keep both")), Option(True, replacing)]
    verb = _("Restore") if incoming.is_backup else _("Update") if updates else _("Import")
    arrivals = enumerate(plan.arrivals)
    return Screen(
        [
            in_tab,
            *_warnings(parcel, plan),
            *(line for index, it in arrivals for line in arrival_lines(app, parcel, index, it)),
            *where,
        ],
        title=_("Restore a backup") if incoming.is_backup else _("Import"),
        dock=[
            plan.has_clash and chips(ways, overwrite, lambda on: choose(overwrite=on)),
            Button(
                verb,
                accept,
                look=Look.PRIMARY,
                why_not="" if plan.changes_anything else _("There is nothing new in it"),
            ),
        ],
    )


def _gift(
    app: AnyApp, home: Home, gift: Gift, accept: Callable[..., None], where: Sequence[Child]
) -> Screen:
    owner = home.owner
    screen = screens_of(home.record.game).receiving(app, Offer(gift, owner, accept))
    twice = _("{name} already has one just like it. Was this code scanned before?")
    nobody = _("This is for {game}, where you have no character yet. A new one gets it.")
    remark = (
        gift.is_held_by(owner) and note(twice.format(name=named(owner.name)), Tone.BAD)
        if owner
        else note(nobody.format(game=title_of(home.record.game)))
    )
    return Screen(
        [remark, *screen.body, *where],
        title=_("For {name}").format(name=named(owner.name)) if owner else kind_name(GIFT),
        dock=screen.dock or [Button(_("Put it on the sheet"), accept, look=Look.PRIMARY)],
    )


def _plan(app: AnyApp, incoming: Incoming, overwrite: bool, home: Home | None) -> Plan:
    basis, planned = (incoming, *app.session.library.all()), app.draft(_Planned)
    is_stale = len(basis) != len(planned.basis) or any(map(is_not, basis, planned.basis))
    if planned.plan and not is_stale and not home:
        return planned.plan
    plan = plan_import(app.session, incoming.parcel, overwrite=overwrite, home=home)
    app.keep(_Planned(basis, plan))
    return plan


def _warnings(parcel: Parcel, plan: Plan) -> Iterator[Child]:
    if isinstance(parcel, Campaigns):
        yield from map(note, left_out(parcel))
    elif isinstance(parcel.value, Scene) and plan.home:
        is_news = plan.arrivals[0].outcome is not Outcome.ALREADY_HERE
        if is_news and parcel.value.is_behind(plan.home.record.campaign):
            yield note(_("This phone has counted further. Is it an old code?"), Tone.BAD)
