"""Players at a Gilde table, for the screen tests."""

from companion.rules.encounter.foes import AddFoes
from companion.rules.gilde.actions import turns
from companion.rules.gilde.campaign import Campaign
from companion.ui.kit import i18n
from companion.ui.shell.add_character import sample_party
from tests.support.player import Player
from tests.support.store import session_with


def party(language="en", goblins=0, fighting=False):
    """In a fight, the order is that of the lists: Brunhild first, the goblins last."""
    with i18n.speaking(language):
        campaign = sample_party("gilde").run(Campaign(), None)[0]
    if goblins:
        campaign, _ = AddFoes(entry=campaign.bestiary[0].id, count=goblins).run(campaign, None)
    for at, each in enumerate(campaign.creatures if fighting else ()):
        campaign, _ = turns.SetInitiative(who=each.who, initiative=20 - at).run(campaign, None)
    return campaign


def seated(campaign=None, language="en", **options):
    return Player(session_with("gilde", campaign or party(language)), language, **options)


def shows(player, *texts):
    screen = player.text.replace("\u00a0", " ")
    assert [text for text in texts if text not in screen] == [], screen
