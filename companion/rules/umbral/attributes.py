"""The three attributes that the rules name."""

from enum import auto

from companion.rules.umbral.names import Keyword


class Attribute(Keyword):
    VIGOR = auto()
    DEXTERITY = auto()
    WILL = auto()


ATTRIBUTES = tuple(Attribute)
