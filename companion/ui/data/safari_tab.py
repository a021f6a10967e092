"""A scanned link always opens in Safari, whose storage the home screen's icon never sees."""

from functools import partial

from companion.play.transfer import Campaigns, Parcel
from companion.ui.data import files
from companion.ui.data.codes import code_of
from companion.ui.engine.app import AnyApp
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import card
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style, Tone


def tab_warning(app: AnyApp, parcel: Parcel) -> Child:
    if not app.in_safari_tab:
        return None
    # A code drops the journal, so what has one has to go over as the file it came in.
    has_journal = isinstance(parcel, Campaigns) and any(it.journal.length for it in parcel.records)
    code = "" if has_journal else code_of(app, parcel)
    by_code = _("Copy the code, open the icon, and paste it under Import.")
    by_file = _("Open the icon, and choose the file under Import there.")
    copied = partial(app.tell, _("Copied. Now open Companion’s icon."))
    return card(
        Text(_("This is a Safari tab"), Style.STRONG, Tone.BAD),
        note(_("The icon on your home screen will not see what you import here.")),
        Text(by_code if code else by_file),
        bool(code) and Button(_("Copy code"), copied, look=Look.OUTLINED, gesture=files.Copy(code)),
    )
