"""Entries on a character's points, levels, rest and death."""

from companion.rules.gilde.actions.dying import DEATH_DIE
from companion.rules.gilde.actions.rest import LONG_REST_HOURS, REST_DIE, SHORT_REST_HOURS
from companion.rules.gilde.character import ROUNDS_TO_COIN
from companion.rules.gilde.creature import AP_PER_TURN
from companion.rules.gilde.fight import SECONDS_PER_AP
from companion.rules.gilde.house_rules import HouseRules
from companion.rules.gilde.level import (
    EXPERIENCE_PER_LEVEL,
    FIRST_LEVEL_BONUS,
    LEVELS_PER_BONUS,
    level_bonus,
)
from companion.ui.gilde.assumptions import guard_text, heads_text, penalty_text, six_text
from companion.ui.kit.i18n import NP_, _, pgettext
from companion.ui.reference.book import Chapter, Lines, item, listed, text, unknown

SHEET = Chapter(NP_("rule", "Your character"))


@SHEET.entry(
    "vitals",
    NP_("rule", "Life, defence and mana"),
    see=("dying", "rest", "turn"),
    also=NP_("search", "hit points, HP, health, wounds, healing"),
)
def _vitals(rules: HouseRules) -> Lines:
    yield item(_("Life points (LP): how much harm you can take. With none left, you are dying."))
    yield item(
        _(
            "Defence points (DP): your armour and wards. Damage uses them up before it "
            "reaches your life points."
        )
    )
    yield item(_("Mana: what you pay for spells and fighting techniques."))
    yield item(
        _(
            "Action points (AP): the time that things take. A turn gives you {ap}. Outside a "
            "fight, one stands for {seconds} seconds."
        ),
        ap=AP_PER_TURN,
        seconds=SECONDS_PER_AP,
    )
    yield text(guard_text(rules)).assuming("guard_above_maximum")
    yield unknown(
        _(
            "How the maximum of life points, defence points and mana is worked out. Enter "
            "them on the sheet."
        )
    )


@SHEET.entry(
    "level",
    NP_("rule", "Levels"),
    see=("spell", "rest"),
    also=NP_("search", "XP, level up, advancement"),
)
def _level(rules: HouseRules) -> Lines:
    yield text(
        _(
            "Seeing a fight or a social scene through earns experience from the game master. "
            "{points} points make a level."
        ),
        points=EXPERIENCE_PER_LEVEL,
    )
    yield text(
        _("Experience beyond that counts towards the next level.")
        if rules.keep_spare_experience
        else _("Experience beyond that is lost.")
    ).assuming("keep_spare_experience")
    yield item(
        _("Level bonus (LB): {first} at first, and one more for every {levels} levels."),
        first=FIRST_LEVEL_BONUS,
        levels=LEVELS_PER_BONUS,
    )
    rises = (
        level
        for level in range(2, 4 * LEVELS_PER_BONUS)
        if level_bonus(level, house_rules=rules) > level_bonus(level - 1, house_rules=rules)
    )
    yield text(_("It rises at levels {levels} and so on."), levels=listed(rises)).assuming(
        "level_steps"
    )


@SHEET.entry(
    "rest",
    NP_("rule", "Resting"),
    see=("vitals", "level"),
    also=NP_("search", "healing, recovery"),
)
def _rest(rules: HouseRules) -> Lines:
    yield item(
        _(
            "Short rest ({hours} h): your defence points fill up. Each of your levels also "
            "gives d{die} + CON, to spend on life points or mana. A negative result costs you "
            "nothing."
        ),
        hours=SHORT_REST_HOURS,
        die=REST_DIE,
    )
    yield item(
        _(
            "Long rest ({hours} h): you recover completely, in life points, defence points "
            "and mana."
        ),
        hours=LONG_REST_HOURS,
    ).also_called(pgettext("search", "sleep"))
    yield text(
        _("A short rest rolls a separate die for each level.")
        if rules.rest_die_per_level
        else _("A short rest rolls one die, which counts for every level.")
    ).assuming("rest_die_per_level")
    yield text(
        _("You may split its points between life and mana.")
        if rules.split_rest
        else _("All its points go either to life or to mana.")
    ).assuming("split_rest")


@SHEET.entry("dying", NP_("rule", "Dying"), see=("vitals", "rest"))
def _dying(rules: HouseRules) -> Lines:
    yield text(_("When your last life point is gone, you have three ways to go."))
    yield item(
        _("Last stand: you get {ap} final AP to use, and then die with honour."), ap=AP_PER_TURN
    )
    yield item(
        _(
            "Death roll: risk a d{die}. A 1 kills you. With 2 to 5 you stay in the fight, but "
            "are one AP short."
        ),
        die=DEATH_DIE,
    )
    yield item(
        _(
            "Unconscious: you black out. Your friends have {rounds} rounds to make you "
            "stable. After that a coin decides, and tails is death."
        ),
        rounds=ROUNDS_TO_COIN,
    )
    yield text(six_text(rules)).assuming("dying_six")
    yield text(penalty_text(rules)).assuming("penalty_ends")
    yield text(heads_text(rules)).assuming("heads_stabilises")
    yield text(
        _(
            "More damage at 0 life points makes you choose again if you were fighting on, and "
            "restarts the countdown if you were stable."
        )
        if rules.dying_again
        else _("More damage at 0 life points changes nothing.")
    ).assuming("dying_again")
    yield unknown(_("What it takes to make someone stable."))


@SHEET.entry("guild", NP_("rule", "The guild"))
def _guild(rules: HouseRules) -> Lines:
    yield item(_("Reputation: a score for your guild's fame. The whole group shares it."))
    yield item(
        _(
            "Fate coin: everyone tosses a coin as the game night begins, and heads earns one. "
            "Spend it on a stunt worthy of a film, even one that defies the rules or the "
            "world, if the game master agrees. It cannot be saved for another night."
        )
    ).also_called(pgettext("search", "gold, reroll"))
    yield item(
        _(
            "Game master (GM): builds the world and its challenges, and has the last word on "
            "any doubt or dispute."
        )
    )
    yield unknown(_("How reputation is won, and what it does."))
