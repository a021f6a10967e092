"""The most runes within a risk of losing the object, above each material with each number."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from itertools import groupby
from typing import Annotated

from companion.rules.lifetime import Lasts
from companion.rules.model import Count, Frozen
from companion.rules.umbral.advice.forge import ForgeOption, forge_options, most_runes
from companion.rules.umbral.advice.outlook import Outlook
from companion.rules.umbral.rune import MOST_RUNES, RESISTANCE, Material
from companion.ui.kit.base import Child
from companion.ui.kit.i18n import _, ngettext, percent
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.umbral import comparing
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.rolling.assumptions import assumptions
from companion.ui.umbral.runes import draft
from companion.ui.umbral.runes.bench import Forge
from companion.ui.umbral.runes.names import rune_count


class _Question(Frozen):
    risk: Count = 25
    picked: Annotated[tuple[Material, int] | None, Lasts.ROLL] = None
    """A material and a number of runes, if not the answer's."""


def compare_link(app: UmbralApp) -> Child:
    return comparing.opener(app, compare, _Question)


def compare(app: UmbralApp) -> Screen:
    asked, carve = app.draft(_Question), draft.chosen(app)
    preview, material = carve.preview(app.campaign), carve.inscription.material
    families = carve.own_families(app.campaign)
    options = forge_options(Outlook.of(preview), carve.inscription, families, Forge().spare(app))
    best = most_runes(options, material, Fraction(asked.risk, 100))
    chosen = next((it for it in options if (it.material, it.runes) == asked.picked), best)

    def build() -> None:
        if chosen:
            Forge().remake(app, chosen.material, chosen.runes)
            app.close()

    def pick(option: ForgeOption) -> None:
        app.keep(asked.but(picked=(option.material, option.runes)))

    too_risky = _("{material} is not that safe").format(material=say(material))
    return Screen(
        [
            comparing.answer_card(
                _("{material}, with a risk of dying of at most").format(material=say(material)),
                comparing.RISKS,
                asked.risk,
                lambda risk: app.keep(_Question(risk=risk)),
                _work(best) if best else too_risky,
                f"{_fates(best)} · {_cost(best)}" if best else "",
            ),
            *comparing.bonus_row(app, carve),
            heading(_("Works. Below it: lies · dies")),
            _table(options, chosen.material if chosen else material, chosen, pick),
            note(_("Each day also costs a bag of silver.")),
            *assumptions(app, preview),
        ],
        title=_("Compare"),
        dock=[
            comparing.build_button(
                _("To the forge"),
                build,
                caption=_work(chosen) if chosen else "",
                why_not="" if chosen else _("choose one from the table"),
            )
        ],
    )


def _work(option: ForgeOption) -> str:
    return f"{say(option.material)}, {rune_count(option.runes)}"


def _fates(option: ForgeOption) -> str:
    return _("Works {works}, lies {lies}, dies {dies}").format(
        works=percent(option.works), lies=percent(option.lies), dies=percent(option.dies)
    )


def _cost(option: ForgeOption) -> str:
    return ngettext("{count} day", "{count} days", option.cost).format(count=option.cost)


def _table(
    options: Sequence[ForgeOption],
    preferred: Material,
    chosen: ForgeOption | None,
    pick: Callable[[ForgeOption], None],
) -> Child:
    """Materials that resist alike share a row."""
    found = {(it.material, it.runes): it for it in options}
    counts = range(1, MOST_RUNES + 1)

    def cell(material: Material, runes: int) -> Child:
        if (option := found.get((material, runes))) is None:
            return comparing.closed_cell(f"{say(material)}, {rune_count(runes)}", rune_count(1))
        caption = f"{percent(option.lies)} · {percent(option.dies)}"
        return comparing.cell(
            _work(option), option.works, caption, partial(pick, option), chosen=option is chosen
        )

    def row(alike: list[Material]) -> tuple[str, list[Child]]:
        material = preferred if preferred in alike else alike[0]
        return "\n".join(map(say, alike)), [cell(material, runes) for runes in counts]

    heads = [f"{rune_count(it)}\n{_cost(found[Material.IRON, it])}" for it in counts]
    rows = [row(list(alike)) for _resistance, alike in groupby(RESISTANCE, RESISTANCE.get)]
    return comparing.table(_("Material"), heads, rows, 62)
