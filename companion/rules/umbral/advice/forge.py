"""One inscription on each material, with each number of runes."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from fractions import Fraction

from companion.rules.umbral.advice.outlook import Outlook
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.rune import RESISTANCE, Family, Inscription, Material, Rune, room_on


@dataclass(frozen=True)
class ForgeOption:
    inscription: Inscription
    works: Fraction
    lies: Fraction
    dies: Fraction
    cost: int
    """In days, and as many bags of silver."""

    @property
    def material(self) -> Material:
        return self.inscription.material

    @property
    def runes(self) -> int:
        return len(self.inscription.runes)


def forge_options(
    outlook: Outlook,
    inscription: Inscription,
    families: Collection[Family],
    spare: tuple[Rune, ...] = (),
) -> tuple[ForgeOption, ...]:
    def option(material: Material, runes: int) -> ForgeOption:
        changed = inscription.remade(material, runes, spare)
        grades = outlook.grades(changed.threshold)
        works = outlook.success(changed.threshold)
        return ForgeOption(
            changed, works, grades[Grade.PARTIAL], grades[Grade.FAILURE], changed.cost(families)
        )

    return tuple(
        option(material, runes)
        for material in RESISTANCE
        for runes in range(1, room_on(material) + 1)
    )


def most_runes(
    options: Iterable[ForgeOption], material: Material, most_deaths: Fraction
) -> ForgeOption | None:
    safe = (it for it in options if it.material is material and it.dies <= most_deaths)
    return max(safe, key=lambda each: each.runes, default=None)
