"""A fight in German on a small phone, with real dice, through to a death roll and a rest."""

import re

import pytest

from tests.support.browser import SMALL_PHONE

pytestmark = pytest.mark.browser


def throw(phone, *faces):
    """Taps "My dice", then what each die shows."""
    phone.tap("Meine Würfel", *(re.compile(f"^{face}$") for face in faces))


def test_a_fight_through_to_a_death_roll_and_a_rest(new_phone, address):
    phone = new_phone(size=SMALL_PHONE, locale="de-DE").open(address)
    phone.tap("Charaktere", re.compile(r"^Beispielgruppe\s+Gilde"))
    phone.tap("Tisch", "Neue Gegner", "Oger")

    throw(phone, 18, 4, 3, 2, 17)
    phone.sees("Runde 1").tap("Angriff")
    throw(phone, 8, 5)
    phone.sees("16 Schaden", "Kritischer Treffer")
    phone.sees("Oger: VP 4 → 0 · LP 40 → 28")

    phone.tap("Nächster Zug", "Angriff")
    throw(phone, 8, 8, 7, 6)
    phone.sees("33 Schaden").tap("Brunhild liegt im Sterben")
    throw(phone, 4)
    phone.sees("Kämpft weiter", "2 AP pro Zug")

    phone.tap("Zurück", "Kampf beenden", "Bogen", re.compile(r"^Meine Würfel\W+für die kurze"))
    phone.tap(*(re.compile(f"^{face}$") for face in (5, 2, 9)))
    phone.sees("Erholung: 22", "+22 LP · +6 VP")

    phone.open().sees("LP: 22 von 26", "AP: 3")
