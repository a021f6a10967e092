"""The menu of import, export and backups."""

from functools import partial

from companion.ui.app import AnyApp
from companion.ui.data import export, share
from companion.ui.data.backups import backups
from companion.ui.data.receive import open_import
from companion.ui.data.words import kind_name, when
from companion.ui.i18n import _
from companion.ui.screen import Screen
from companion.ui.shell.titles import campaign_title
from companion.ui.widgets.base import Child, Tap
from companion.ui.widgets.icons import Icon, icon
from companion.ui.widgets.layout import Row
from companion.ui.widgets.lists import heading, list_row, paged
from companion.ui.words import named


def data(app: AnyApp) -> Screen:
    record, character, last = app.session.record, app.character, app.settings.last_export
    exported = _("Last exported: {when}").format(when=when(last)) if last else _("Never exported")
    return Screen(
        [
            _row(Icon.PLUS, _("Import"), _("From a file or a code"), partial(open_import, app)),
            _row(Icon.HISTORY, _("Backups"), _("Go back to an earlier state"), app.opener(backups)),
            heading(_("Export")),
            _row(Icon.SHARE, _("Everything"), exported, app.opener(export.export_everything)),
            _row(
                Icon.TABLE,
                _("This campaign"),
                campaign_title(record),
                app.opener(export.export_campaign),
            ),
            _row(
                Icon.TUNE,
                _("House rules"),
                _("Hand them to the table"),
                app.opener(share.share_house_rules),
            ),
            character
            and _row(
                Icon.SHEET,
                named(character.name),
                _("Character"),
                app.opener(share.share_character, character.id),
            ),
            *_keepsakes(app),
        ],
        title=_("Import, export and backups"),
    )


def _keepsakes(app: AnyApp) -> list[Child]:
    kept = (
        (kind, item)
        for kind, field in app.session.record.rules.keepsakes.items()
        for item in getattr(app.character, field, ())
    )
    return paged(
        app,
        "keepsakes",
        kept,
        lambda each: _row(
            Icon.SPELLS,
            named(each[1].name),
            kind_name(each[0]),
            app.opener(share.share_keepsake, each[0], each[1].id),
        ),
    )


def _row(picture: Icon, title: str, about: str, on_tap: Tap) -> Child:
    return Row([list_row(title, about, on_tap, picture=icon(picture))])
