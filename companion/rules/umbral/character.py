"""The sheet. It stores what is lost or spent, and computes what is left."""

from collections.abc import Collection, Iterable
from enum import StrEnum, auto
from typing import Annotated, Self

from pydantic import Field, ValidationInfo, field_validator

from companion.rules.campaign import Persona
from companion.rules.limits import MAX_NUMBER
from companion.rules.model import Count, Text, clamp, find, lookup, put
from companion.rules.naming import folded
from companion.rules.refusal import Refusal
from companion.rules.umbral.attributes import ATTRIBUTES, Attribute
from companion.rules.umbral.carving import Runed
from companion.rules.umbral.combat import Weapon, Wielding
from companion.rules.umbral.foe import PROTECTION_CAP, Protection
from companion.rules.umbral.gods import Calling, Lineage
from companion.rules.umbral.house_rules import ASSUMED, EssencePool, HouseRules
from companion.rules.umbral.impulse import Bond
from companion.rules.umbral.objects import Binding, RunedObject, Work
from companion.rules.umbral.prayer import Errand, Faith, Prayer
from companion.rules.umbral.rune import (
    MOST_FAMILIES,
    Family,
    Function,
    Inscription,
    require_carvable,
)
from companion.rules.umbral.size import Size
from companion.rules.umbral.spell import Spell
from companion.rules.umbral.states import State, States
from companion.rules.umbral.terms import Source, Term, Terms, nonzero, term, total
from companion.rules.umbral.traits import (
    ExtraAttribute,
    Gear,
    Note,
    Path,
    SceneMarks,
    Score,
    Thread,
    Trade,
)
from companion.rules.umbral.turn import Turn

BREATH_PER_EPISODE = 3
BASE_STAMINA = 10
BASE_DEFENCE = 9
BASE_ESSENCE = 3
BASE_ATTACK = 8


class BreathReason(StrEnum):
    NO_BREATH = auto()
    BREATH_IS_FULL = auto()
    ALREADY_RAISED = auto()
    ALREADY_WAIVED = auto()
    ALREADY_REFUNDED = auto()


class Character(Persona):
    lineage: Lineage = Lineage.HUMAN
    size: Size = Size.NORMAL
    vigor: Score = 0
    dexterity: Score = 0
    will: Score = 0
    extra_attributes: tuple[ExtraAttribute, ...] = ()
    trades: tuple[Trade, ...] = ()
    threads: tuple[Thread, ...] = ()
    armour: Protection = 0

    stamina_lost: Count = 0
    essence_spent: Count = 0
    breath: Annotated[int, Field(ge=0, le=BREATH_PER_EPISODE)] = BREATH_PER_EPISODE
    debt: Count = 0
    corruption: Count = 0
    encumbrance: Count = 0
    states: States = ()

    weapons: tuple[Weapon, ...] = ()
    bonds: tuple[Bond, ...] = ()
    flaws: tuple[Note, ...] = ()
    feats: tuple[Note, ...] = ()
    paths: tuple[Path, ...] = ()
    gear: tuple[Gear, ...] = ()
    notes: Text = ""

    spells: tuple[Spell, ...] = ()
    faith: Faith = Field(default_factory=Faith)
    prayers: tuple[Prayer, ...] = ()
    errands: tuple[Errand, ...] = ()
    families: tuple[Family, ...] = ()
    designs: tuple[Inscription, ...] = ()
    objects: tuple[RunedObject, ...] = ()
    bindings: tuple[Binding, ...] = ()
    works: tuple[Work, ...] = ()

    milestones: Count = 0
    money: Count = 0
    money_dropped: Count = 0

    turn: Turn = Field(default_factory=Turn)
    this_scene: SceneMarks = Field(default_factory=SceneMarks)
    flaw_refunded: bool = False

    # Ids are reused, so a link to something deleted is cut before it can point at a stranger.
    @field_validator("weapons")
    @classmethod
    def _trades_exist(cls, weapons: tuple[Weapon, ...], info: ValidationInfo) -> tuple[Weapon, ...]:
        ids = {None, *(trade.id for trade in info.data.get("trades", ()))}
        return tuple(each if each.trade in ids else each.but(trade=None) for each in weapons)

    @field_validator("families")
    @classmethod
    def _carvable(cls, families: tuple[Family, ...]) -> tuple[Family, ...]:
        for family in families:
            require_carvable(family)
        return tuple(dict.fromkeys(families))

    # Attributes, trades and threads

    def attribute(self, name: str) -> int:
        """One of the three by its `Attribute`, or one that the table added by its name."""
        if name in ATTRIBUTES:
            return int(getattr(self, name))
        return next((each.value for each in self.extra_attributes if each.name == name), 0)

    def with_attribute(self, name: str, value: int) -> Self:
        if name in ATTRIBUTES:
            return self.but(**{str(name): value})
        others = (each for each in self.extra_attributes if each.name != name)
        return self.but(extra_attributes=(*others, ExtraAttribute(name=name, value=value)))

    def attribute_term(self, name: str) -> Term:
        if name in ATTRIBUTES:
            return term(Source(name), self.attribute(name))
        return term(Source.ATTRIBUTE, self.attribute(name), name)

    def trade_terms(self, trade_id: int | None, *, grazes: bool = False) -> Terms:
        trade = lookup(self.trades, trade_id)
        return (trade.term(grazes=grazes),) if trade else ()

    @property
    def devout_terms(self) -> Terms:
        return _best_of(trade for trade in self.trades if trade.devout)

    @property
    def runic_terms(self) -> Terms:
        return _best_of(trade for trade in self.trades if trade.runic)

    def thread(self, name: str = "") -> Thread | None:
        """The thread of that name or, for no name, the highest."""
        wanted = folded(name)
        named = (each for each in self.threads if not wanted or folded(each.name) == wanted)
        return max(named, key=lambda each: each.grade, default=None)

    def thread_of(self, spell: Spell) -> Thread | None:
        meant = lookup(self.threads, spell.thread_id)
        if meant and folded(meant.name) == folded(spell.thread):
            return meant
        return self.thread(spell.thread)

    def spells_of(self, thread: Thread) -> frozenset[int]:
        """The ids of the spells that name `thread`."""
        naming = (it for it in self.spells if it.thread.strip() or it.thread_id == thread.id)
        return frozenset(it.id for it in naming if self.thread_of(it) == thread)

    def with_thread(self, changed: Thread, following: Collection[int] | None = None) -> Self:
        """Spells name their thread, so they follow it to a new name.

        A name typed letter by letter may pass through none, or another thread's. Say then which
        spells are `following`.
        """
        if following is None:
            following = self.spells_of(find(self.threads, changed.id))
        spells = tuple(
            spell.but(thread=changed.name) if spell.id in following else spell
            for spell in self.spells
        )
        return self.but(threads=put(self.threads, changed), spells=spells)

    # Stamina

    @property
    def stamina_terms(self) -> Terms:
        return term(Source.BASE, BASE_STAMINA), term(Source.VIGOR, self.vigor * 2)

    @property
    def max_stamina(self) -> int:
        return max(total(self.stamina_terms), 0)

    @property
    def stamina(self) -> int:
        return max(self.max_stamina - self.stamina_lost, 0)

    def with_stamina(self, stamina: int) -> Self:
        return self.but(stamina_lost=self.max_stamina - clamp(stamina, 0, self.max_stamina))

    # Essence

    def essence_terms(self, rules: HouseRules = ASSUMED) -> Terms:
        pooled = rules.essence_pool is EssencePool.ALL_THREADS
        threads = sorted(self.threads, key=lambda each: -each.grade)
        return (
            term(Source.BASE, BASE_ESSENCE),
            term(Source.WILL, self.will),
            *(
                term(Source.THREAD, each.grade, each.name, counted=pooled or place == 0)
                for place, each in enumerate(threads)
            ),
        )

    def max_essence(self, rules: HouseRules = ASSUMED) -> int:
        return clamp(total(self.essence_terms(rules)), 0, MAX_NUMBER)

    @property
    def locked_essence(self) -> int:
        return sum(binding.locked for binding in self.bindings)

    def essence_ceiling(self, rules: HouseRules = ASSUMED) -> int:
        """As far as essence can refill while bindings hold the rest."""
        return max(self.max_essence(rules) - self.locked_essence, 0)

    def essence(self, rules: HouseRules = ASSUMED) -> int:
        return max(self.essence_ceiling(rules) - self.essence_spent, 0)

    def with_essence(self, essence: int, rules: HouseRules = ASSUMED) -> Self:
        ceiling = self.essence_ceiling(rules)
        return self.but(essence_spent=ceiling - clamp(essence, 0, ceiling))

    def with_bindings(self, bindings: tuple[Binding, ...], rules: HouseRules = ASSUMED) -> Self:
        """Essence that this unlocks comes back or has to be refilled, as the table plays it."""
        after = self.but(bindings=bindings)
        if rules.binding_returns_essence or after.locked_essence >= self.locked_essence:
            return after
        return after.with_essence(self.essence(rules), rules)

    # Breath, debt and money

    def spending_breath(self) -> Self:
        if not self.breath:
            raise Refusal(BreathReason.NO_BREATH)
        return self.but(breath=self.breath - 1)

    def refunding_flaw(self) -> Self:
        if self.flaw_refunded:
            raise Refusal(BreathReason.ALREADY_REFUNDED)
        if self.breath == BREATH_PER_EPISODE:
            raise Refusal(BreathReason.BREATH_IS_FULL)
        return self.but(breath=self.breath + 1, flaw_refunded=True)

    def marking(self, **marks: object) -> Self:
        return self.but(this_scene=self.this_scene.but(**marks))

    @property
    def keeps_debt(self) -> bool:
        """Someone with no calling may still owe for a prayer."""
        return self.faith.calling is not Calling.NONE or self.debt > 0

    @property
    def debt_cap(self) -> int:
        paladin = self.faith.calling is Calling.PALADIN
        return max(self.will + (0 if paladin else total(self.devout_terms)), 0)

    @property
    def money_tier(self) -> int:
        return max(self.money - self.money_dropped, 0)

    # Defence and attack

    @property
    def wards(self) -> tuple[Runed, ...]:
        """Each weapon or object once for every Sarr that works on it."""
        return tuple(each for each in self.runed for _ in each.carving.working(Function.SARR))

    @property
    def protection_terms(self) -> Terms:
        return (
            *nonzero(Source.PROTECTION, self.armour),
            *(
                term(Source.SARR, 1, ward.name, counted=so_far < PROTECTION_CAP)
                for so_far, ward in enumerate(self.wards, self.armour)
            ),
        )

    @property
    def protection(self) -> int:
        return total(self.protection_terms)

    @property
    def defence_terms(self) -> Terms:
        dexterity = self.attribute_term(Attribute.DEXTERITY)
        return term(Source.BASE, BASE_DEFENCE), dexterity, *self.protection_terms

    @property
    def defence(self) -> int:
        return total(self.defence_terms)

    def attribute_for(self, wielding: Wielding) -> Attribute:
        stronger = wielding is Wielding.EITHER and self.vigor >= self.dexterity
        return Attribute.VIGOR if stronger or wielding is Wielding.VIGOR else Attribute.DEXTERITY

    def weapon_terms(self, weapon: Weapon) -> Terms:
        return (
            self.attribute_term(self.attribute_for(weapon.wielding)),
            *self.trade_terms(weapon.trade, grazes=weapon.grazes),
        )

    def attack_terms(self, weapon: Weapon | None = None) -> Terms:
        """The still number that others defend against: with `weapon`, or else with the best."""
        weapons = (weapon,) if weapon else self.weapons or (Weapon(),)
        return term(Source.BASE, BASE_ATTACK), *max(map(self.weapon_terms, weapons), key=total)

    def attack(self, weapon: Weapon | None = None) -> int:
        return total(self.attack_terms(weapon))

    # Runes

    @property
    def runed(self) -> tuple[Runed, ...]:
        return (
            *(Runed(it.id, it.name, it) for it in self.objects),
            *(Runed(it.id, it.name, it.carving, True) for it in self.weapons if it.carving),
        )

    @property
    def family_slots(self) -> int:
        return min(total(self.runic_terms), MOST_FAMILIES)

    @property
    def own_families(self) -> tuple[Family, ...]:
        """One for each grade of the runic trade."""
        return self.families[: self.family_slots]

    @property
    def net_encumbrance(self) -> int:
        lightened = sum(len(each.carving.working(Function.VOHR)) for each in self.runed)
        return max(self.encumbrance - lightened, 0)

    def denier_of(self, state: State, wielded: Weapon | None = None) -> Runed | None:
        """The weapon or object whose Nokh cancels `state`."""
        for each in self.runed:
            in_hand = wielded is not None and each.is_weapon and each.id == wielded.id
            runes = each.carving.working(Function.NOKH, in_hand=in_hand)
            if any(rune.denies is state for rune in runes):
                return each
        return None

    def suffers(self, state: State) -> bool:
        return state in self.states and self.denier_of(state) is None

    def corrupted(self, points: int) -> Self:
        return self.but(corruption=min(self.corruption + points, MAX_NUMBER))


def _best_of(trades: Iterable[Trade]) -> Terms:
    """Two trades are never added together."""
    ranked = sorted(trades, key=lambda trade: -trade.grade)
    return tuple(trade.term(counted=place == 0) for place, trade in enumerate(ranked))
