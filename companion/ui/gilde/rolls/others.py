"""The rolls that are too rare for the tab itself."""

from companion.ui.gilde.app import GildeApp, me
from companion.ui.gilde.combat.distance import movement
from companion.ui.gilde.combat.falling import falling
from companion.ui.gilde.combat.initiative import initiative
from companion.ui.gilde.rolls.opposed import opposed
from companion.ui.journal.screens import history
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.lists import chevron, list_row
from companion.ui.kit.screen import Screen
from companion.ui.tray.screen import tray


def others(app: GildeApp) -> Screen:
    who, holds = me(app), _("Also grappling, shoving, breaking free")
    entries = [
        (_("Dice tray"), _("Any dice, as you would write them"), app.opener(tray)),
        (_("Opposed check"), holds, app.opener(opposed, who)),
        (pgettext("gilde", "Initiative"), _("Who acts first"), app.opener(initiative, who)),
        (pgettext("gilde", "Fall"), _("Damage by height"), app.opener(falling, who)),
        (_("Distances"), _("Fields, metres and AP"), app.opener(movement, who)),
        (_("History"), "", app.opener(history)),
    ]
    rows = [list_row(*entry, trailing=chevron()) for entry in entries]
    return Screen(rows, title=_("Other rolls"))
