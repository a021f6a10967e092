"""The purposes and winners of opposed checks. Importing `say` from here registers their words."""

from companion.rules.gilde.actions.contests import Purpose
from companion.rules.gilde.check import Winner
from companion.ui.gilde.names import say
from companion.ui.kit.i18n import NP_
from companion.ui.kit.words import register

__all__ = ["say"]

register(
    {
        Purpose.PLAIN: NP_("gilde", "Contest"),
        Purpose.GRAPPLE: NP_("gilde", "Grapple"),
        Purpose.SHOVE: NP_("gilde", "Shove"),
        Purpose.BREAK_FREE: NP_("gilde", "Break free"),
    }
)
register(
    {
        Winner.OPPONENT: NP_("gilde", "Lost"),
        Winner.TIE: NP_("gilde", "Tie"),
        Winner.ACTOR: NP_("gilde", "Won"),
    }
)
