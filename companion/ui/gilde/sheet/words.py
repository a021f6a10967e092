"""The choices and fates of the dying. Importing `say` from here registers their words."""

from companion.rules.gilde.actions.dying import Choice, Fate
from companion.ui.gilde.names import say
from companion.ui.kit.i18n import NP_
from companion.ui.kit.words import register

__all__ = ["say"]

register(
    {
        Choice.LAST_STAND: NP_("gilde", "Last stand"),
        Choice.DEATH_ROLL: NP_("gilde", "Death roll"),
        Choice.PASS_OUT: NP_("gilde", "Pass out"),
    }
)
register(
    {
        Fate.DIES: NP_("gilde", "Dies"),
        Fate.WEAKENED: NP_("gilde", "1 AP less"),
        Fate.UNSHAKEN: NP_("gilde", "Unshaken"),
        Fate.RALLIES: NP_("gilde", "Back at 1 LP"),
    }
)
