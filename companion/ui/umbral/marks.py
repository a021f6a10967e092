"""The marks of threads, gods and grades."""

from companion.rules.naming import folded
from companion.rules.umbral.gods import known_god
from companion.rules.umbral.grades import Grade
from companion.ui.kit.marks import Mark

GRADE_MARKS = {
    Grade.FAILURE: Mark.BROKEN_STAVE,
    Grade.PARTIAL: Mark.HALF_STAVE,
    Grade.SUCCESS: Mark.WHOLE_STAVE,
    Grade.FULL: Mark.CROWNED_STAVE,
}
_GODS = {
    "Arcazet": Mark.STAR,
    "Aedith": Mark.SUN,
    "Zehena": Mark.TREE,
    "Sylvara": Mark.BOW,
    "Vormoth": Mark.ANTLERS,
    "Murnos": Mark.MOUNTAIN,
    "Brontar": Mark.ANVIL,
    "Khaerud": Mark.HAMMER,
    "Nucro": Mark.SKULL,
    "Cynara": Mark.MOON,
    "Pernás": Mark.SPIDER,
}
# Players name their threads, in any of the app's languages whatever it is set to.
_THREADS = {
    Mark.FLAME: "fire flame heat fuego llama calor feuer flamme hitze glut",
    Mark.WAVE: "water sea river agua mar rio wasser meer fluss",
    Mark.WIND: "air wind sound aire viento sonido luft klang",
    Mark.MOUNTAIN: "earth stone rock tierra piedra roca erde stein fels",
    Mark.BOLT: "lightning storm thunder rayo tormenta trueno blitz sturm donner",
    Mark.FROST: "ice frost cold snow hielo escarcha frio nieve eis kalte schnee",
    Mark.SUN: "light sun luz sol licht sonne",
    Mark.MOON: "shadow dark darkness night dream sombra oscuridad noche sueno schatten dunkelheit "
    "nacht traum",
    Mark.TREE: "life plant wood nature vida planta madera naturaleza leben pflanze holz natur",
    Mark.DROP: "blood flesh poison sangre carne veneno blut fleisch gift",
    Mark.SKULL: "death bone muerte hueso tod knochen",
    Mark.EYE: "mind illusion mente ilusion geist",
    Mark.WOLF: "beast animal bestia tier",
    Mark.ANVIL: "metal iron hierro metall eisen",
    Mark.HOURGLASS: "time tiempo zeit",
}
_BY_WORD = {word: each for each, words in _THREADS.items() for word in words.split()}


def god_mark(name: str) -> Mark:
    return _GODS.get(known_god(name) or "", Mark.ALTAR)


def thread_mark(name: str) -> Mark:
    """By the first word that names an element, in the singular or the plural."""
    forms = (form for word in folded(name).split() for form in (word, word[:-1], word[:-2]))
    return next((_BY_WORD[form] for form in forms if form in _BY_WORD), Mark.KNOT)
