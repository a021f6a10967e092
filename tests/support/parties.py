"""Players who start with a game's sample party."""

from companion.play.games import rules_of
from companion.ui.kit import i18n
from companion.ui.shell.add_character import sample_party
from tests.support.player import Player
from tests.support.store import session_with


def with_samples(game, language="en", **options):
    with i18n.speaking(language):
        campaign = sample_party(game).run(rules_of(game).campaign(), None)[0]
    return Player(session_with(game, campaign), language, **options)
