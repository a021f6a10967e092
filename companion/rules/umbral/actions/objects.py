"""Using runed things, and the table's corrections to their runes."""

from typing import ClassVar

from companion.rules.campaign import Result
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.edits import set_changed
from companion.rules.refusal import Reason, Refusal
from companion.rules.umbral.belongings import Belonging
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.carving import CORRUPTION_PER_USE, Carving
from companion.rules.umbral.objects import ObjectReason
from companion.rules.umbral.rune import Fate, Inscription, Rune


class OnRunes(Command):
    who: int
    belonging: Belonging

    def carving(self, campaign: Campaign) -> Carving:
        carving = self.belonging.carving(campaign.character(self.who))
        if carving is None:
            raise Refusal(Reason.GONE)
        return carving


class ObjectUsed(Result):
    kind: ClassVar[str] = "umbral.object_used"
    name: str
    corruption: int


class UseObject(OnRunes):
    """A use outside any roll. A hungry object charges for it."""

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, ObjectUsed]:
        hero, carving = campaign.character(self.who), self.carving(campaign)
        name = self.belonging.of(hero).name
        if not carving.is_working:
            raise Refusal(ObjectReason.RUNES_ARE_SILENT, name=name)
        corruption = CORRUPTION_PER_USE if carving.hungry else 0
        result = ObjectUsed(actor=self.who, name=name, corruption=corruption)
        return campaign.with_character(hero.corrupted(corruption)), result


class _Correction(OnRunes):
    def corrected(self, carving: Carving) -> Carving:
        raise NotImplementedError

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        before, path = self.carving(campaign), self.belonging.carving_path(self.who)
        return set_changed(path, before, self.corrected(before)).run(campaign, dice)


class SetFate(_Correction):
    fate: Fate

    def corrected(self, carving: Carving) -> Carving:
        return carving.as_fated(self.fate)


class Rewrite(_Correction):
    inscription: Inscription

    def corrected(self, carving: Carving) -> Carving:
        return carving.rewritten(self.inscription)


class RecordLie(_Correction):
    position: int
    rune: Rune

    def corrected(self, carving: Carving) -> Carving:
        if carving.fate is not Fate.LIES:
            raise Refusal(ObjectReason.DOES_NOT_LIE)
        return carving.lying(self.position, self.rune)
