"""The encounter's refusals and stored fields, in words."""

from companion.rules.encounter.table import EncounterReason
from companion.ui.kit.i18n import N_
from companion.ui.kit.words import register

BOOKKEEPING = ("origin", "entry", "begun", "remote", "others", "fights_ended")
FIELDS = {
    "foes": N_("Foes"),
    "bestiary": N_("Bestiary"),
    "seats": N_("Seats"),
    "numbers": N_("Typed numbers"),
    "prepared": N_("Prepared encounters"),
    "groups": N_("Foes"),
    "fight_name": N_("Encounter"),
    "secret": N_("Numbers hidden from the players"),
}

register(
    {
        EncounterReason.COUNT_OUT_OF_RANGE: N_("Add from 1 to {most} foes at a time."),
        EncounterReason.KIND_IS_GONE: N_("{name} is no longer in the bestiary."),
        EncounterReason.NAME_IS_TAKEN: N_("The name {name} is taken."),
        EncounterReason.NEEDS_NAME: N_("It needs a name."),
        EncounterReason.NO_FOES: N_("It has no foes yet."),
        EncounterReason.KEPT_ELSEWHERE: N_("Damage to {name} is kept on another phone."),
    }
)
