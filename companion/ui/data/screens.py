"""The menu of import, export and backups."""

from functools import partial

from companion.ui.data import export, share
from companion.ui.data.backups import backups
from companion.ui.data.deleted import deleted
from companion.ui.data.receive import open_import
from companion.ui.data.words import kind_name, when
from companion.ui.engine.app import AnyApp
from companion.ui.forms.paging import paged
from companion.ui.forms.titles import campaign_title
from companion.ui.kit.base import Child, Tap
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.lists import chevron, heading, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.words import named


def data(app: AnyApp) -> Screen:
    record, character, last = app.session.record, app.character, app.settings.last_export
    exported = _("Last exported: {when}").format(when=when(last)) if last else _("Never exported")
    return Screen(
        [
            _row(Icon.PLUS, _("Import"), _("From a file or a code"), partial(open_import, app)),
            _row(Icon.HISTORY, _("Backups"), _("Go back to an earlier state"), app.opener(backups)),
            _row(Icon.DELETE, _("Deleted"), _("Bring back, or make room"), app.opener(deleted)),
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
            *_shareables(app),
        ],
        title=_("Import, export and backups"),
    )


def _shareables(app: AnyApp) -> list[Child]:
    kept = (
        (kind, item)
        for kind, field in app.session.record.rules.shareables.items()
        for item in getattr(app.character, field, ())
    )
    return paged(
        app,
        "shareables",
        kept,
        lambda each: _row(
            Icon.SPELLS,
            named(each[1].name),
            kind_name(each[0]),
            app.opener(share.share_shareable, each[0], each[1].id),
        ),
    )


def _row(picture: Icon, title: str, about: str, on_tap: Tap) -> Child:
    return list_row(title, about, on_tap, picture=icon(picture), trailing=chevron())
