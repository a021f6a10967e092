"""A game master's phone: four seats, a prepared encounter, and no character."""

from companion.play.roster import Delete
from companion.rules.edits import add_item
from companion.rules.encounter.foes import HurtFoe
from companion.rules.encounter.seats import AddSeat
from companion.rules.encounter.table import Group, Prepared
from companion.ui.engine.app import AnyApp
from companion.ui.shell.add_character import load_samples


def preparing(app: AnyApp, game: str) -> None:
    load_samples(app, game)
    names = [character.name for character in app.campaign.characters]
    for character in app.campaign.characters:
        app.do(Delete(who=character.id))
    for name in names:
        app.do(AddSeat(name=name))
    small, large = app.campaign.bestiary[0], app.campaign.bestiary[-2]
    groups = Group(entry=small.id, count=3), Group(entry=large.id)
    app.do(add_item(("prepared",), Prepared(name="Mourela", groups=groups)))
    app.go("table")


def running(app: AnyApp, game: str) -> None:
    preparing(app, game)
    app.do(app.screens.encounter().start(app.campaign.prepared[0].id))
    app.do(HurtFoe(foe=app.campaign.foes[1].id, amount=4))
