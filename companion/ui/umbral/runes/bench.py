"""Where an inscription that is being edited is kept. A panel holds one, and reads afresh."""

from collections.abc import Hashable
from typing import ClassVar

from companion.rules.edits import of_character, set_changed
from companion.rules.model import Frozen, find
from companion.rules.refusal import Reason, Refusal
from companion.rules.umbral.actions.objects import RecordLie, Rewrite
from companion.rules.umbral.belongings import Belonging
from companion.rules.umbral.carving import Carving
from companion.rules.umbral.objects import RunedObject
from companion.rules.umbral.rune import MOST_RUNES, Inscription, Material, Rune, first_inscription
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.moving_on import move_on
from companion.ui.umbral.runes import draft


class Bench(Frozen):
    fixed: ClassVar[bool] = False
    """Its runes cannot be added, removed or moved."""
    at_forge: ClassVar[bool] = False
    """It is yet to be carved, so the smith's families matter."""

    def read(self, app: UmbralApp) -> Inscription:
        raise NotImplementedError

    def write(self, app: UmbralApp, changed: Inscription, merge: Hashable = None) -> None:
        raise NotImplementedError

    def change(self, app: UmbralApp, **changes: object) -> None:
        self.write(app, self.read(app).but(**changes))

    def put(self, app: UmbralApp, position: int, rune: Rune, merge: Hashable = None) -> None:
        self.write(app, self.read(app).with_rune(position, rune), merge)


class Forge(Bench):
    """The forge's own inscription, or one of the smith's designs."""

    at_forge: ClassVar[bool] = True

    design: int | None = None

    def read(self, app: UmbralApp) -> Inscription:
        if self.design is None:
            return draft.chosen(app).inscription
        return find(app.hero.designs, self.design)

    def write(self, app: UmbralApp, changed: Inscription, merge: Hashable = None) -> None:
        move_on(app)
        before = self.read(app)
        if (changed.material, len(changed.runes)) != (before.material, len(before.runes)):
            draft.change(app, self.design, threshold=None)
        if self.design is None:
            draft.change(app, inscription=changed)
        elif changed != before:
            path = of_character(app.hero.id, "designs", self.design)
            app.do(set_changed(path, before, changed), merge=merge and (path, merge))

    def spare(self, app: UmbralApp) -> tuple[Rune, ...]:
        return app.draft(draft.Spare, self.design).runes

    def remake(self, app: UmbralApp, material: Material, count: int) -> None:
        before, spare = self.read(app), self.spare(app)
        self.write(app, before.remade(material, count, spare))
        app.keep(draft.Spare(runes=(*before.runes, *spare)[count:MOST_RUNES]), self.design)


def carving_of(app: UmbralApp, belonging: Belonging) -> Carving:
    carving = belonging.carving(app.hero)
    if carving is None:
        raise Refusal(Reason.GONE)
    return carving


class Written(Bench):
    """The runes of something on the sheet, as the smith meant them."""

    belonging: Belonging

    def read(self, app: UmbralApp) -> Inscription:
        return carving_of(app, self.belonging).inscription

    def write(self, app: UmbralApp, changed: Inscription, merge: Hashable = None) -> None:
        rewrite = Rewrite(who=app.hero.id, belonging=self.belonging, inscription=changed)
        app.do(rewrite, merge=merge and (self, merge))


class Spoken(Bench):
    """What runes that lie really say."""

    fixed: ClassVar[bool] = True

    belonging: Belonging

    def read(self, app: UmbralApp) -> Inscription:
        carving = carving_of(app, self.belonging)
        meant, says = carving.inscription, carving.says
        return meant.but(runes=says) if len(says) == len(meant.runes) else meant

    def put(self, app: UmbralApp, position: int, rune: Rune, merge: Hashable = None) -> None:
        lie = RecordLie(who=app.hero.id, belonging=self.belonging, position=position, rune=rune)
        app.do(lie, merge=merge and (self, merge))


class Found(Bench):
    """Runes that were found and not carved, until they are added to the sheet."""

    def thing(self, app: UmbralApp) -> RunedObject:
        return app.draft_or(RunedObject(inscription=first_inscription()))

    def read(self, app: UmbralApp) -> Inscription:
        return self.thing(app).inscription

    def write(self, app: UmbralApp, changed: Inscription, merge: Hashable = None) -> None:
        app.keep(self.thing(app).but(inscription=changed))
