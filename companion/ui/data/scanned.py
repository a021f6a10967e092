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
from companion.ui.data.refusals import worded
from companion.ui.data.words import cause_of
from companion.ui.engine.app import AnyApp
from companion.ui.engine.page import PageChannel
from companion.ui.kit.i18n import _

_DAMAGED = (Flaw.BROKEN_CODE, Flaw.CODE_CUT_SHORT, Flaw.ONE_PART)


def read(app: AnyApp, page: PageChannel, texts: Sequence[str]) -> None:
    """The scanner waits for one reply: news, or that it is done."""
    collector, codes, parts = app.draft(Collector), list[str](), list[bool]()
    try:
        for text in texts:
            if (part := part_in(text)) is None:
                codes += [text] if "COMPANION" in text.upper() else []
            elif whole := collector.add(part):
                codes.insert(0, whole)
            else:
                parts = collector.read_beside(part)
    except Refusal as refusal:
        return _refuse(page, refusal)

    def show(parcel: Parcel) -> None:
        page.call("scan-done", None)
        app.open(preview, Incoming(parcel))

    if codes:
        reading = archive_of(app).reading(codes[0])
        return work(app, _("Reading the code"), reading, show, partial(_refuse, page))
    if parts:
        news = _("{read} of {count} parts read. Keep the camera on it.")
        text = news.format(read=sum(parts), count=len(parts))
        return page.call("scan-news", {"text": text, "parts": parts})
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
