"""Names of fields and choices, however a person spells them."""

import re
from functools import lru_cache

from companion.rules.naming import folded

_LONGER_THAN_ANY = 200


def spelled(name: str) -> str:
    """The same for `maxLife`, `Max life` and `max_life`."""
    return _spelled(name[:_LONGER_THAN_ANY])


@lru_cache(maxsize=1024)
def _spelled(name: str) -> str:
    return re.sub(r"[\s_-]", "", folded(name))
