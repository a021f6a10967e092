"""Choosing, making, copying and deleting characters."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from companion.play.games import GAMES
from companion.play.record import Record
from companion.play.roster import Delete, Duplicate
from companion.rules.refusal import Reason, Refusal
from companion.ui.engine.app import AnyApp
from companion.ui.engine.games import screens_of
from companion.ui.forms.titles import distinct_title, headcount
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.emblem import emblem_of
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Column, Grid
from companion.ui.kit.lists import heading, item_row, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named, title_of
from companion.ui.shell.add_character import Start, create, enter, in_a_campaign, load_samples


def roster(app: AnyApp) -> Screen:
    here = app.session.record
    others = [
        record
        for record in app.session.library.all()
        if record.id != here.id and (record.campaign.characters or record.journal.length)
    ]

    def for_each_game(label: str, start: Start, look: Look) -> Widget:
        return Grid(
            [
                Button(
                    label,
                    partial(in_a_campaign, app, game, start),
                    caption=title_of(game),
                    look=look,
                )
                for game in GAMES
            ]
        )

    unplayed = [game for game in GAMES if game not in {each.game for each in (here, *others)}]
    return Screen(
        [
            *(row for record in (here, *others) for row in _campaign(app, record)),
            *(row for game in unplayed for row in _unplayed(app, game)),
            heading(_("To try things out")),
            for_each_game(_("Sample party"), load_samples, Look.RAISED),
            _deleted(app),
        ],
        title=_("Characters"),
        dock=[for_each_game(_("New character"), create, Look.OUTLINED)],
    )


def _campaign(app: AnyApp, record: Record) -> Iterator[Child]:
    def choose(character_id: int | None) -> None:
        app.session.open(record.id, character_id)
        app.close_all()

    is_open = record.id == app.session.record.id
    yield heading(distinct_title(record, app.session.library.all()))
    for character in record.campaign.characters:
        name = named(character.name)
        row = list_row(
            name,
            screens_of(record.game).summary(character),
            partial(choose, character.id),
            picture=emblem_of(character, 36),
            selected=is_open and character.id == app.who,
        )
        more = icon_button(
            icon(Icon.MORE),
            _("More for {name}").format(name=name),
            app.opener(_options, record.id, character.id),
        )
        yield item_row(replace(row, key=f"{record.id} {character.id}"), more)
    yield _nobody(partial(choose, None), is_open and app.who is None)


def _unplayed(app: AnyApp, game: str) -> Iterator[Child]:
    yield heading(title_of(game))
    yield _nobody(partial(enter, app, game), False)


def _nobody(choose: partial[None], selected: bool) -> Widget:
    about = _("For the game master, or to type a bonus")
    picture = Column([icon(Icon.PEOPLE, Tone.MUTED)], width=36, centred=True)
    return list_row(_("No character"), about, choose, picture=picture, selected=selected)


def _options(app: AnyApp, campaign_id: str, character_id: int) -> Screen:
    """Only doing something with a character of another campaign opens that campaign."""
    record = app.session.library.get(campaign_id)
    if record is None:
        raise Refusal(Reason.GONE)
    name = named(record.campaign.character(character_id).name)

    def there() -> None:
        if campaign_id != app.session.record.id:
            app.session.open(campaign_id, record.active)
            app.carry_panels()

    def duplicate() -> None:
        there()
        app.do(Duplicate(who=character_id), then=app.close)

    def delete() -> None:
        there()
        app.do(Delete(who=character_id))
        app.tell(_("{name} is now under Deleted characters.").format(name=name))

    def share() -> None:
        from companion.ui.data.share import share_character

        there()
        app.open(share_character, character_id)

    def printed() -> None:
        from companion.ui.printing.screen import print_sheet

        there()
        app.open(print_sheet, character_id)

    rows = [
        list_row(_("Duplicate"), on_tap=duplicate, picture=icon(Icon.PLUS)),
        list_row(_("Share"), on_tap=share, picture=icon(Icon.SHARE)),
        list_row(_("Print the sheet"), on_tap=printed, picture=icon(Icon.PRINT)),
        list_row(_("Delete"), _("You can bring them back"), delete, picture=icon(Icon.DELETE)),
    ]
    return Screen(rows, title=name)


def _deleted(app: AnyApp) -> Child:
    def show() -> None:
        from companion.ui.data.deleted import deleted

        app.open(deleted)

    count = sum(len(record.campaign.deleted) for record in app.session.library.all())
    return count > 0 and list_row(
        _("Deleted characters"), headcount(count), show, picture=icon(Icon.DELETE)
    )
