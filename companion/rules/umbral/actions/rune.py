"""Carving an inscription, and choosing a smith's families."""

from typing import Annotated, ClassVar, Self

from pydantic import Field

from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.lifetime import Lasts
from companion.rules.model import Name, add, find, lookup, put
from companion.rules.refusal import Refusal
from companion.rules.umbral.actions.attempt import Attempt, FollowUp, Outcome, RollResult, Setup
from companion.rules.umbral.attributes import Attribute
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon, WeaponKind
from companion.rules.umbral.objects import RunedObject
from companion.rules.umbral.rune import (
    FATES,
    Family,
    Fate,
    Inscription,
    RuneReason,
    first_inscription,
    require_carvable,
)
from companion.rules.umbral.states import Nature


class Carve(Attempt):
    """One roll, at the end of the work. The object goes on the smith's sheet."""

    inscription: Inscription = Field(default_factory=first_inscription)
    design: int | None = None
    """The id of one of the smith's designs, in place of `inscription`."""
    name: Annotated[Name, Lasts.ROLL] = ""
    """Of the object. Empty takes the weapon's, or the design's."""
    weapon: Annotated[int | None, Lasts.ROLL] = None
    """Carve on this weapon of the smith's."""
    new_weapon: Annotated[WeaponKind | None, Lasts.ROLL] = None
    """Or on a new weapon of this kind."""
    object: Annotated[int | None, Lasts.ROLL] = None
    """Or again on an object that breath saved."""
    new_object: Annotated[bool, Lasts.ROLL] = False
    """Or on a new object, although one that breath saved is waiting."""
    families: tuple[Family, ...] | None = None
    """None takes the smith's own or, with no smith, all of them."""

    def written(self, hero: Character | None) -> Inscription:
        """A design that is gone is refused by `pay`."""
        design = lookup(hero.designs, self.design) if hero and self.design else None
        return design or self.inscription

    def resolved(self, campaign: Campaign) -> Self:
        return self.but(inscription=self.written(self.hero(campaign))) if self.design else self

    def resumed(self, hero: Character | None) -> Self:
        """Unless told otherwise, a smith goes on with what breath saved of that material."""
        if hero is None or self.weapon or self.object or self.new_weapon or self.new_object:
            return self
        material = self.written(hero).material
        for each in reversed(hero.runed):
            if each.carving.fate is Fate.SAVED and each.carving.inscription.material is material:
                return self.but(weapon=each.id) if each.is_weapon else self.but(object=each.id)
        return self

    def own_families(self, campaign: Campaign) -> tuple[Family, ...]:
        if self.families is not None:
            return self.families
        hero = self.hero(campaign)
        return hero.own_families if hero else tuple(Family)

    def cost(self, campaign: Campaign) -> int:
        """In days, and as many bags of silver."""
        return self.written(self.hero(campaign)).cost(self.own_families(campaign))

    def setup(self, campaign: Campaign, hero: Character | None) -> Setup:
        return Setup(
            terms=(hero.attribute_term(Attribute.DEXTERITY), *hero.runic_terms) if hero else (),
            threshold_terms=self.written(hero).threshold_terms,
            natures=(Nature.SIGHT,),
        )

    def bearer(self, hero: Character | None) -> Weapon | RunedObject | None:
        """What is carved, if it is on the sheet already."""
        if hero is None:
            return None
        if self.weapon is not None:
            return find(hero.weapons, self.weapon)
        return None if self.object is None else find(hero.objects, self.object)

    def pay(self, campaign: Campaign, hero: Character | None) -> Campaign:
        if self.design is not None:
            find(hero.designs if hero else (), self.design)
        if bearer := self.bearer(hero):
            require_blank(bearer)
        return campaign

    def settle(self, campaign: Campaign, outcome: Outcome) -> tuple[Campaign, RollResult]:
        hero, fate = self.hero(campaign), FATES[outcome.grade]
        if fate is Fate.DEAD and FollowUp.SAVE_OBJECT in outcome.taken:
            fate = Fate.SAVED
        bearer, written = self.bearer(hero), self.written(hero)
        earlier = bearer.carving if bearer else None
        made = RunedObject(
            id=bearer.id if bearer else 0,
            name=self.name or (bearer.name if bearer else "") or written.name,
            inscription=written.but(id=0, name="", notes=""),
            fate=fate,
            hungry=outcome.roll.natural == 1 or (earlier is not None and earlier.hungry),
        )
        if hero:
            hero, made = self._keeping(hero, bearer, made)
            campaign = campaign.with_character(hero)
        cost = self.cost(campaign)
        is_weapon = isinstance(bearer, Weapon) or (not bearer and self.new_weapon is not None)
        return campaign, outcome.result(
            CarveResult, made=made, is_weapon=is_weapon, days=cost, silver=cost
        )

    def _keeping(
        self, hero: Character, bearer: Weapon | RunedObject | None, made: RunedObject
    ) -> tuple[Character, RunedObject]:
        if isinstance(bearer, Weapon):
            carved = bearer.but(name=made.name, carving=made.carving)
            return hero.but(weapons=put(hero.weapons, carved)), made
        if bearer:
            return hero.but(objects=put(hero.objects, made.but(notes=bearer.notes))), made
        if self.new_weapon:
            forged = Weapon(name=made.name, carving=made.carving).as_kind(self.new_weapon)
            hero = hero.but(weapons=add(hero.weapons, forged))
            return hero, made.but(id=hero.weapons[-1].id)
        hero = hero.but(objects=add(hero.objects, made))
        return hero, hero.objects[-1]


def require_blank(bearer: Weapon | RunedObject) -> None:
    """What has no runes takes some, and so does what breath saved."""
    earlier = bearer.carving
    if earlier and earlier.fate is not Fate.SAVED:
        dead = earlier.fate is Fate.DEAD
        reason = RuneReason.OBJECT_IS_DEAD if dead else RuneReason.ALREADY_CARVED
        raise Refusal(reason, name=bearer.name)


class CarveResult(RollResult):
    kind: ClassVar[str] = "umbral.carve"
    attempt: Carve
    made: RunedObject
    """For a weapon, its id, name and carving."""
    days: int
    silver: int
    is_weapon: bool = False

    def next_attempt(self, carve: Carve, campaign: Campaign) -> Carve:
        """The same work: on the very thing if breath saved it, or else on a new one like it."""
        again = carve.again(campaign)
        if self.made.fate is not Fate.SAVED or self.actor is None:
            named = "" if carve.weapon or carve.object else carve.name
            return again.but(new_weapon=carve.new_weapon, name=named)
        return again.but(weapon=self.made.id) if self.is_weapon else again.but(object=self.made.id)

    def own_follow_ups(self, before: Campaign) -> tuple[FollowUp, ...]:
        return (FollowUp.SAVE_OBJECT,) if self.made.fate is Fate.DEAD else ()


class ToggleFamily(Command):
    """Each grade of the runic trade is one whole family, up to four."""

    who: int
    family: Family

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        hero = campaign.character(self.who)
        families = tuple(each for each in hero.families if each is not self.family)
        if self.family not in hero.families:
            require_carvable(self.family)
            if len(families) >= hero.family_slots:
                raise Refusal(RuneReason.NO_FAMILY_LEFT, most=hero.family_slots)
            families = (*families, self.family)
        return campaign.with_character(hero.but(families=families)), None
