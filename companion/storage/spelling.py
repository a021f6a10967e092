"""Names of fields and choices, however a person spells them."""

import re
from functools import lru_cache

from companion.rules.naming import folded


@lru_cache(maxsize=1024)
def spelled(name: str) -> str:
    """The same for `maxLife`, `Max life` and `max_life`."""
    return re.sub(r"[\s_-]", "", folded(name))
