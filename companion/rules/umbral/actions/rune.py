"""Carving an inscription, and choosing a smith's families."""

from typing import ClassVar

from companion.rules.dice.source import DiceSource
from companion.rules.model import Name, add, find, put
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
    require_carvable,
)
from companion.rules.umbral.states import Nature


class Carve(Attempt):
    """One roll, at the end of the work. The object goes on the smith's sheet."""

    inscription: Inscription
    name: Name = ""
    """Of the object. Empty takes the weapon's, or the design's."""
    weapon: int | None = None
    """Carve on this weapon of the smith's."""
    new_weapon: WeaponKind | None = None
    """Or on a new weapon of this kind."""
    object: int | None = None
    """Or again on an object that breath saved."""
    families: tuple[Family, ...] | None = None
    """None takes the smith's own or, with no smith, all of them."""

    def own_families(self, campaign: Campaign) -> tuple[Family, ...]:
        if self.families is not None:
            return self.families
        hero = self.hero(campaign)
        return hero.own_families if hero else tuple(Family)

    def cost(self, campaign: Campaign) -> int:
        """In days, and as many bags of silver."""
        return self.inscription.cost(self.own_families(campaign))

    def setup(self, campaign: Campaign, hero: Character | None) -> Setup:
        return Setup(
            terms=(hero.attribute_term(Attribute.DEXTERITY), *hero.runic_terms) if hero else (),
            threshold_terms=self.inscription.threshold_terms,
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
        if bearer := self.bearer(hero):
            require_blank(bearer)
        return campaign

    def settle(self, campaign: Campaign, outcome: Outcome) -> tuple[Campaign, RollResult]:
        hero, fate = self.hero(campaign), FATES[outcome.grade]
        if fate is Fate.DEAD and FollowUp.SAVE_OBJECT in outcome.taken:
            fate = Fate.SAVED
        bearer = self.bearer(hero)
        earlier = bearer.carving if bearer else None
        made = RunedObject(
            id=bearer.id if bearer else 0,
            name=self.name or (bearer.name if bearer else "") or self.inscription.name,
            inscription=self.inscription,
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

    @property
    def next_attempt(self) -> Carve:
        """The same work: on the very object if breath saved it, or else as it was chosen."""
        made = self.made
        if made.fate is not Fate.SAVED or self.actor is None:
            return self.attempt
        weapon, thing = (made.id, None) if self.is_weapon else (None, made.id)
        return self.attempt.but(new_weapon=None, weapon=weapon, object=thing)

    def own_follow_ups(self, before: Campaign) -> tuple[FollowUp, ...]:
        return (FollowUp.SAVE_OBJECT,) if self.made.fate is Fate.DEAD else ()


def toggle_family(
    campaign: Campaign, dice: DiceSource, *, who: int, family: Family
) -> tuple[Campaign, None]:
    """Each grade of the runic trade is one whole family, up to four."""
    hero = campaign.character(who)
    families = tuple(each for each in hero.families if each is not family)
    if family not in hero.families:
        require_carvable(family)
        if len(families) >= hero.family_slots:
            raise Refusal(RuneReason.NO_FAMILY_LEFT, most=hero.family_slots)
        families = (*families, family)
    return campaign.with_character(hero.but(families=families)), None
