"""The time now, and times as they are stored."""

from datetime import UTC, datetime
from typing import Annotated

from pydantic import AfterValidator

# Every system can turn the times between these into local time; Windows stops at both.
_EARLIEST = datetime(1970, 1, 3, tzinfo=UTC)
_LATEST = datetime(3000, 1, 1, tzinfo=UTC)


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def _usable(moment: datetime) -> datetime:
    """Mended, not refused: a device whose clock is wrong must still open what it saved."""
    zoned = moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    return max(_EARLIEST, min(zoned, _LATEST))


Timestamp = Annotated[datetime, AfterValidator(_usable)]
