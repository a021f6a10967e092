import importlib
import pkgutil
from enum import Enum

import pytest

import companion
import locales
from companion.ui.kit import i18n, words


def test_each_language_on_offer_has_catalogues():
    assert {"en", *locales.languages()} == set(i18n.LANGUAGES)


@pytest.mark.parametrize("language", locales.languages())
def test_no_translation_is_missing_unused_or_in_conflict(language):
    assert list(locales.problems(language)) == []


def test_a_missing_translation_is_found(tmp_path, monkeypatch):
    (tmp_path / "ui").mkdir()
    (tmp_path / "ui" / "new.py").write_text("""text = f"{_('Brand new')}!" """)
    monkeypatch.setattr(locales, "PACKAGE", tmp_path)
    assert "de/common.po: missing 'Brand new'" in locales.problems("de")


def test_every_refusal_of_the_rules_has_words():
    modules = [
        importlib.import_module(found.name)
        for found in pkgutil.walk_packages(companion.__path__, "companion.")
        if found.name.startswith(("companion.rules", "companion.ui"))
    ]
    reasons = {
        (kind, member)
        for module in modules
        for name, kind in vars(module).items()
        if name.endswith("Reason") and issubclass(kind, Enum)
        for member in kind
    }
    assert len(reasons) > 50
    assert [member for _kind, member in reasons if not words.has_words(member)] == []


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_comparing_and_an_opposed_roll_have_different_names(language):
    with i18n.speaking(language):
        assert i18n._("Compare")[:6] != i18n._("Opposed")[:6]
