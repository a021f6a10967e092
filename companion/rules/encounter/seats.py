"""Players at the table who keep their sheets on their own phones."""

from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.encounter.foes import model_of
from companion.rules.encounter.naming import called
from companion.rules.encounter.table import AnyTable, EncounterReason
from companion.rules.model import Name, add, find
from companion.rules.refusal import Refusal


class AddSeat(Command):
    name: Name

    def run(self, campaign: AnyTable, dice: DiceSource) -> tuple[AnyTable, None]:
        if not self.name.strip():
            raise Refusal(EncounterReason.NEEDS_NAME)
        if namesake := called(self.name, campaign.seats):
            raise Refusal(EncounterReason.NAME_IS_TAKEN, name=namesake.name)
        seat = model_of(campaign, "seats")(name=self.name.strip())
        return campaign.but(seats=add(campaign.seats, seat)), None


class RemoveSeat(Command):
    seat: int

    def run(self, campaign: AnyTable, dice: DiceSource) -> tuple[AnyTable, None]:
        return campaign.without_seat(find(campaign.seats, self.seat).id), None
