"""A parcel as a text code, with the buttons that pass it on."""

from dataclasses import dataclass
from functools import partial

from companion.play.transfer import Parcel
from companion.rules.refusal import Refusal
from companion.ui.data import files
from companion.ui.data.archive import archive_of
from companion.ui.engine.app import AnyApp
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _


def code_buttons(app: AnyApp, start: str, code: str) -> list[Child]:
    if not code:
        return []
    copy, share = (_("Copy link"), _("Share link")) if start else (_("Copy code"), _("Share code"))
    copied = partial(app.tell, _("Copied."))
    return [
        Button(copy, copied, gesture=files.Copy(start + code)),
        Button(share, gesture=files.ShareText(start + code)),
    ]


@dataclass(frozen=True)
class _Encoded:
    parcel: Parcel | None = None
    code: str = ""


def code_of(app: AnyApp, parcel: Parcel) -> str:
    """Empty past the limit. A button must hold it before the tap, so it is kept between redraws."""
    if app.draft(_Encoded).parcel != parcel:
        archive = archive_of(app)
        try:
            app.keep(_Encoded(parcel, archive.to_code(parcel)))
        except Refusal:
            app.keep(_Encoded(parcel))
    return app.draft(_Encoded).code
