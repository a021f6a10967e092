"""What the rules leave unsaid and the app has to assume. A table can change each of them."""

from enum import auto
from typing import Annotated

from pydantic import Field, ValidationInfo, field_validator

from companion.rules.model import Count, Frozen, Name, Number
from companion.rules.naming import folded
from companion.rules.umbral.attributes import ATTRIBUTES, Attribute
from companion.rules.umbral.grades import Bands
from companion.rules.umbral.names import Keyword

_IN_THREES = (6, 9, 12, 15, 18, 21)

StepLabels = tuple[Name, Name, Name, Name]
"""The table's own word for steps 0 to 3. An empty one leaves the interface's."""


class PartialDamage(Keyword):
    HALF = auto()
    NONE = auto()


class FullDamage(Keyword):
    DOUBLE = auto()
    HALF_AGAIN = auto()
    PLUS_TWO = auto()


class ChargeLasts(Keyword):
    UNTIL_NEXT_TURN = auto()
    ONE_DEFENCE = auto()


class EssencePool(Keyword):
    HIGHEST_THREAD = auto()
    ALL_THREADS = auto()


class LithApplies(Keyword):
    TO_SIGHT = auto()
    ALWAYS = auto()
    WHEN_CHOSEN = auto()


class HouseRules(Frozen):
    # Rolls
    thresholds: Annotated[tuple[Number, ...], Field(min_length=1, max_length=24)] = _IN_THREES
    bands: Bands = Bands()
    resist_bands: Bands = Bands(partial=-5, success=0, full=6)
    extra_attributes: Annotated[tuple[Name, ...], Field(max_length=24)] = ()

    # Combat
    partial_damage: PartialDamage = PartialDamage.HALF
    full_damage: FullDamage = FullDamage.DOUBLE
    defence_twelve_lowers: bool = True
    drakh_ignores_protection: bool = True
    charge_lasts: ChargeLasts = ChargeLasts.UNTIL_NEXT_TURN
    foe_states_give_advantage: bool = True

    # States and impulses
    bleeding_hinders: bool = True
    head_states_hinder: bool = True
    graver_head_state_stays: bool = True
    once_per_impulse: bool = True
    speaking_bond_clears: bool = True
    inherited_fear: tuple[Count, Count, Count] = (12, 15, 18)

    # Magic
    reach_labels: StepLabels = ("", "", "", "")
    duration_labels: StepLabels = ("", "", "", "")
    scope_labels: StepLabels = ("", "", "", "")
    casting_attribute: Name = "will"
    casting_adds_thread: bool = True
    essence_pool: EssencePool = EssencePool.HIGHEST_THREAD
    binding_returns_essence: bool = True

    # Prayer
    waiver_covers_failure: bool = True
    debt_stops_at_cap: bool = True
    gift_lowers_effect: bool = False

    # Runes
    lith_applies: LithApplies = LithApplies.TO_SIGHT
    open_door_adds_potency: bool = True
    rolls_feed_hunger: bool = True
    weapon_runes_need_use: bool = True

    # Progress
    top_grade: Annotated[int, Field(ge=1, le=99)] = 4

    @field_validator("thresholds")
    @classmethod
    def _ascending(cls, thresholds: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sorted(set(thresholds)))

    @field_validator("extra_attributes")
    @classmethod
    def _distinct(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        stripped = (name.strip() for name in names)
        return tuple(dict.fromkeys(name for name in stripped if name and name not in ATTRIBUTES))

    @field_validator("casting_attribute")
    @classmethod
    def _in_play(cls, name: str, info: ValidationInfo) -> str:
        """An attribute that the table has dropped gives way to Will."""
        extras = info.data.get("extra_attributes", ())
        if name in extras:
            return name
        return folded(name) if folded(name) in ATTRIBUTES else Attribute.WILL.value

    @property
    def attributes(self) -> tuple[str, ...]:
        return (*(each.value for each in ATTRIBUTES), *self.extra_attributes)


ASSUMED = HouseRules()
