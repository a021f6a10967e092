"""How a free roll reads. The tray's own main button rolls it again."""

from companion.rules.dice.free import FreeRoll
from companion.ui.kit.i18n import number
from companion.ui.results.report import Report, report
from companion.ui.tray.words import arithmetic, faces


@report.register
def _free_report(result: FreeRoll) -> Report:
    rolled = result.rolled
    shown, total, sum_shown = faces(rolled), number(rolled.total), arithmetic(rolled)
    plain = sum_shown == total or (len(rolled.parts) == 1 and len(shown) < 2)
    return Report(rolled.text, total, faces=shown, workings=() if plain else [sum_shown])
