"""What the scanner has read: a code opens its preview, and anything else is explained there."""

from collections.abc import Sequence
from functools import partial

from companion.play.series import Collector, part_in
from companion.play.transfer import Parcel
from companion.play.transfer_flaws import Flaw
from companion.rules.refusal import Refusal
from companion.ui.data.archive import archive_of
from companion.ui.data.preview import Incoming, preview
from companion.ui.data.progress import work
from companion.ui.data.receive import open_import, receive, worded
from companion.ui.data.words import cause_of
from companion.ui.engine.app import AnyApp
from companion.ui.engine.page import PageChannel
from companion.ui.kit.i18n import _

_DAMAGED = (Flaw.BROKEN_CODE, Flaw.CODE_CUT_SHORT, Flaw.ONE_PART)


def answered(app: AnyApp, answer: object) -> None:
    match answer:
        case {"texts": [*texts]} if texts and app.page:
            _read(app, app.page, [str(text) for text in texts])
        case {"paste": True} if not (app.panels and app.panels[-1].function is receive):
            open_import(app)


def _read(app: AnyApp, page: PageChannel, texts: Sequence[str]) -> None:
    """The scanner waits for one reply: news, or that it is done."""
    collector, codes, read = app.draft(Collector), list[str](), list[bool]()
    try:
        for text in texts:
            if (part := part_in(text)) is None:
                codes += [text] if "COMPANION" in text.upper() else []
            elif whole := collector.add(part):
                codes.insert(0, whole)
            else:
                read = collector.read_beside(part)
    except Refusal as refusal:
        return _refuse(page, refusal)

    def show(parcel: Parcel) -> None:
        page.call("scan-done", None)
        app.open(preview, Incoming(parcel))

    if codes:
        reading = archive_of(app).reading(codes[0])
        return work(app, _("Reading the code"), reading, show, partial(_refuse, page))
    if read:
        news = _("{read} of {count} parts read. Keep the camera on it.")
        text = news.format(read=sum(read), count=len(read))
        return page.call("scan-news", {"text": text, "parts": read})
    return _refuse(page, Refusal(Flaw.NOT_OURS))


def _refuse(page: PageChannel, error: Refusal | OSError) -> None:
    if isinstance(error, OSError):
        cause = cause_of(error)
    elif error.reason is Flaw.NOT_OURS:
        cause = _("This is not a Companion code.")
    elif error.reason in _DAMAGED:
        cause = _("This code is cut off or damaged. Have it shown again, and scan it anew.")
    else:
        cause = worded(error)
    page.call("scan-news", {"text": f"{cause} {_('Nothing was changed.')}", "bad": True})
