"""Three like fighters and two kinds of foe, for Umbral's fight screen."""

from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.size import Size
from tests.support.player import Player
from tests.support.store import session_with

SWORD = Weapon(id=1, name="Sword")
GOBLIN = Foe(id=1, name="Goblin", attack=10, defence=11, max_stamina=6)
TROLL = Foe(id=2, name="Troll", attack=13, defence=11, max_stamina=30, size=Size.LARGE)


def fighters(*names, foes=(), language="en", size=(390, 844), hero=None):
    """Each attacks with +2, defends with +3 and has 14 stamina."""
    sheet = Character(vigor=2, dexterity=1, armour=2, weapons=(SWORD,)).but(**hero or {})
    campaign = Campaign(bestiary=(GOBLIN, TROLL))
    for name in names:
        campaign = campaign.with_newcomer(sheet.but(name=name))
    campaign = campaign.joined_by(foes) if foes else campaign
    return Player(session_with("umbral", campaign), language, size)


def goblins(count):
    return [GOBLIN.but(name=f"Goblin {number}") for number in range(1, count + 1)]


def stamina(creatures):
    return [each.stamina for each in creatures]
