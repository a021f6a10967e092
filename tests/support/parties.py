"""Players who start with a game's sample party."""

from companion.play.games import rules_of
from companion.ui import i18n
from companion.ui.games import screens_of
from tests.support.player import Player
from tests.support.shelf import session_with


def with_samples(game, language="en", **options):
    with i18n.speaking(language):
        campaign = screens_of(game).sample_party(rules_of(game).campaign())
    return Player(session_with(game, campaign), language, **options)
