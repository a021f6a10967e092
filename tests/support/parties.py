"""Players who start with a game's sample party."""

from companion.play.games import rules_of
from companion.ui.engine.games import screens_of
from companion.ui.kit import i18n
from tests.support.player import Player
from tests.support.store import session_with


def with_samples(game, language="en", **options):
    with i18n.speaking(language):
        campaign = screens_of(game).sample_party(rules_of(game).campaign())
    return Player(session_with(game, campaign), language, **options)
