"""Entries on runes and other objects of power."""

from companion.rules.umbral import rune
from companion.rules.umbral.carving import CORRUPTION_PER_USE
from companion.rules.umbral.house_rules import HouseRules
from companion.rules.umbral.objects import DAYS_PER_USE
from companion.rules.umbral.rune import RESISTANCE, RUNES_HELD, Material
from companion.ui.kit.i18n import NP_, _
from companion.ui.reference.book import Chapter, Lines, formula, item, text, unknown
from companion.ui.umbral.runes.names import LITH_SCOPES

RUNES = Chapter(NP_("rule", "Runes and objects"))


@RUNES.entry(
    "rune",
    NP_("rule", "Carving runes"),
    see=("families", "materials", "objects"),
    also=NP_("search", "runesmith, enchanting, crafting"),
)
def _rune(rules: HouseRules) -> Lines:
    yield text(
        _(
            "An inscription is rolled once, when the work at the forge is done: d12 + "
            "Dexterity + your runic trade."
        )
    )
    yield formula(
        _(
            "Threshold = {base}, +{extra} for each rune after the first, +{resistance} for "
            "each point of the material's resistance"
        ),
        base=rune.BASE_THRESHOLD,
        extra=rune.PER_EXTRA_RUNE,
        resistance=rune.PER_RESISTANCE,
    )
    yield text(
        _(
            "Each rune takes a day's work and a bag of silver, or {factor} of each if its "
            "family is not one of yours. You learn a family with each grade of your runic "
            "trade, {most} at most."
        ),
        factor=rune.FOREIGN_FACTOR,
        most=rune.MOST_FAMILIES,
    )
    yield item(_("Full: the object sings."))
    yield item(_("Success: it works as written."))
    yield item(
        _(
            "Partial: it lies. One place in the inscription says something else, chosen by "
            "the game master."
        )
    )
    yield item(
        _(
            "Failure: the piece cracks and is dead. A point of breath saves it, though the "
            "runes still do not take."
        )
    )
    yield item(
        _("Hungry: after a natural 1, each use of the object gives you {corruption} corruption."),
        corruption=CORRUPTION_PER_USE,
    )
    yield text(
        _("Every roll that a hungry object serves counts as a use.")
        if rules.rolls_feed_hunger
        else _("The uses of a hungry object are marked by hand.")
    ).assuming("rolls_feed_hunger")
    yield text(
        _(
            "A weapon's runes act, and its hunger is paid, when it is used. Sarr, Vohr and Nokh act"
            " while it is carried."
        )
        if rules.weapon_runes_need_use
        else _("A weapon's Lith and hunger count for as long as it is carried.")
    ).assuming("weapon_runes_need_use")


@RUNES.entry("families", NP_("rule", "Families and functions"), see=("rune", "materials"))
def _families(rules: HouseRules) -> Lines:
    yield text(
        _(
            "A rune joins one of seven families to one of seven functions. The family is what "
            "it is made of."
        )
    )
    yield item(_("Khorn: what is solid"))
    yield item(_("Vael: what is fluid"))
    yield item(_("Sunn: what is warm"))
    yield item(_("Groth: what is living"))
    yield item(_("Brenn: what is burning; a lame family"))
    yield item(_("Dhurn: what is still; a lame family"))
    yield item(_("Zaeth: what weaves; nobody can carve it"))
    yield text(_("The function is what it does."))
    yield item(_("Kenn: names."))
    yield item(_("Sarr: guards, for one more point of protection."))
    yield item(
        _("Drakh: bites. Its damage takes on the family's nature, and passes through armour.")
    )
    yield item(_("Vohr: moves, for one point less of encumbrance."))
    yield item(_("Lith: sees, and so gives advantage."))
    yield item(_("Nokh: denies, so that one state has no effect."))
    yield item(_("Thaum: conditions."))
    yield text(
        _("Against Drakh, protection does not count towards Defence.")
        if rules.drakh_ignores_protection
        else _("Against Drakh, protection still counts towards Defence.")
    ).assuming("drakh_ignores_protection")
    yield text(_(LITH_SCOPES[rules.lith_applies])).assuming("lith_applies")
    yield unknown(
        _(
            "How Thaum conditions. The app holds back the object's other runes until you mark "
            "the condition as met."
        )
    )
    yield unknown(_("What it means for a family to be lame, and what runes do in combination."))


@RUNES.entry("materials", NP_("rule", "Materials"), see=("rune", "families"))
def _materials(rules: HouseRules) -> Lines:
    yield text(
        _(
            "The more a material resists, the harder it is to carve. Paper and cloth take no "
            "runes at all."
        )
    )
    materials = {
        Material.GOLD: _("Gold, amethyst: resistance {resistance}"),
        Material.IRON: _("Iron, stone: resistance {resistance}"),
        Material.STEEL: _("Silver, steel: resistance {resistance}"),
        Material.BONE: _("Bone: resistance {resistance}"),
        Material.WOOD: _("Wood: resistance {resistance}, and room for one rune only"),
    }
    for material, message in materials.items():
        yield item(message, resistance=RESISTANCE[material])
    yield text(
        _(
            "Workmanship sets how many runes fit: {common} on a common piece, {fine} on a "
            "fine one and {masterwork} on a masterwork."
        ),
        **{workmanship.value: most for workmanship, most in RUNES_HELD.items()},
    )
    yield item(
        _(
            "Open door: an object with {runes} runes and an open door has potency {potency}, "
            "and a weapon gains +{bonus}."
        ),
        runes=rune.MOST_RUNES,
        potency=rune.OPEN_DOOR_POTENCY,
        bonus=rune.OPEN_DOOR_WEAPON_BONUS,
    )
    yield text(
        _("The weapon's bonus goes to its potency.")
        if rules.open_door_adds_potency
        else _("The weapon's bonus goes to the attack roll.")
    ).assuming("open_door_adds_potency")
    yield unknown(_("What opens the door."))


@RUNES.entry("objects", NP_("rule", "Objects"), see=("rune", "bindings"))
def _objects(rules: HouseRules) -> Lines:
    yield item(
        _(
            "Works: relics of the gods, all older than the Painful Accord. A work bends one "
            "rule for as long as it is there. It needs no roll and has no potency."
        )
    )
    yield item(_("Runed objects: the living have no other way to make magic that lasts."))
    yield text(
        _("A weapon's Lith and its hunger count when that weapon is used.")
        if rules.weapon_runes_need_use
        else _("A weapon's Lith and its hunger count for as long as it is carried.")
    ).assuming("weapon_runes_need_use")
    yield item(_("Bindings: a spell stored in an object, good for a set number of uses."))


@RUNES.entry("bindings", NP_("rule", "Bindings"), see=("spell", "objects"))
def _bindings(rules: HouseRules) -> Lines:
    yield text(
        _(
            "A caster can store one of their own spells in an object. Once its uses are "
            "spent, the binding is over."
        )
    )
    yield item(
        _(
            "Essence: pay the spell's cost for every use at the start. It stays locked away "
            "while any use is left."
        )
    )
    yield item(_("Days of work: {days} for each use."), days=DAYS_PER_USE)
    yield text(
        _("With the last use, the locked essence comes straight back.")
        if rules.binding_returns_essence
        else _("After the last use, the essence is unlocked but has to be regained.")
    ).assuming("binding_returns_essence")
    yield unknown(
        _(
            "Whether a bound spell is rolled. The app makes no roll, and a harmful one deals "
            "the damage of a success."
        )
    )
