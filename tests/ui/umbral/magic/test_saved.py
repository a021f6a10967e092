import pytest

from companion.rules.model import add
from companion.rules.umbral.actions.spell import Cast
from companion.rules.umbral.spell import Spell
from companion.storage.folder import FolderStore
from companion.storage.importing import read
from companion.ui.kit.button import Button
from tests.support.magic import figure, give, goblins, nobody, set_table, stamina_of_foes
from tests.support.parties import with_samples


def test_a_mage_opens_on_spells_and_a_priest_on_prayer(mage):
    assert mage.button("Spell").selected
    assert mage.switch_to("Anxo").button("Prayer").selected


def test_a_spell_is_kept_named_changed_and_deleted(mage):
    mage.tap("Change", "Duration: Day", "Keep").type("Name", "Slow <b>ember</b>")
    mage.tap("Reach: Near").type("Notes", "It smoulders.")
    kept = mage.character.spells[-1]
    assert kept.but(id=0) == Spell(
        name="Slow <b>ember</b>",
        thread="Fire",
        thread_id=1,
        verb="change",
        duration=2,
        reach=1,
        notes="It smoulders.",
    )
    assert kept not in mage.tap("Delete").character.spells
    assert kept in mage.tap("Undo").character.spells


def test_varying_a_spell_leaves_the_saved_one_alone(mage):
    book = mage.character.spells
    mage.tap("Saved", "Fire dart", "Vary it", "Scope: Group")
    assert (figure(mage, "Threshold"), mage.button("Harms").selected) == ("15", True)
    assert mage.character.spells == book


def test_a_prayer_is_kept_and_changed(priest):
    priest.tap("Magnitude: Favour", "Keep").type("Name", "Light").tap("Domain: Kin", "To whom")
    priest.type("A god other than Aedith", "pernas")
    kept = priest.character.prayers[-1]
    assert (kept.name, kept.threshold, kept.god) == ("Light", 12, "Pernás")


@pytest.mark.parametrize(("who", "book"), [("Iria", "spells"), ("Anxo", "prayers")])
def test_both_kinds_can_be_shared(who, book, tmp_path):
    player = with_samples("umbral", archive=FolderStore(tmp_path, read_only=True)).switch_to(who)
    kept = getattr(player.character, book)[-1]
    player.tap("Spells", "Saved", kept.name, "Share")
    assert read(player.button("Copy code").gesture.text).value.but(id=kept.id) == kept


def test_a_spell_of_another_thread_says_so_and_can_be_rethreaded(mage):
    give(mage, spells=add((), Spell(name="Gust", thread="Air"))).tap("Saved")
    assert mage.button("Cast +3: Gust").why_not == "no thread"
    assert not mage.tap("Gust", "Thread: Fire 2").button("Cast +5").why_not


def test_500_spells_are_neither_all_drawn_nor_all_worked_out(mage, monkeypatch):
    give(mage, spells=add((), *(Spell(name=f"Llamarada nº {n} ñ") for n in range(500))))
    previews, preview = [], Cast.preview
    monkeypatch.setattr(Cast, "preview", lambda *args: previews.append(1) or preview(*args))
    mage.tap("Saved")
    assert len(previews) <= 12
    assert len(mage.widgets(Button)) < 50
    mage.type("Find by name", "499 N").will_roll(5).tap("Cast +5")
    assert mage.session.latest.result.attempt.spell.id == 500
    assert "No match." in mage.type("Find by name", "ice").text


def test_with_no_character_there_is_nothing_to_keep_or_bind():
    player = nobody()
    assert not {"Keep", "Saved"} & {each.label for each in player.widgets(Button)}
    player.tap("Reach: Near", "Bind", "Raise Uses")
    assert (figure(player, "Essence locked"), figure(player, "Days")) == ("2", "2")
    assert player.button("Bind").why_not == "Choose a character first."


@pytest.fixture
def wand(mage):
    mage.tap("Saved", "Fire dart", "Bind", "Raise Uses", "Raise Uses").type("The object", "Wand")
    return mage.tap("Bind")


def test_a_binding_locks_its_essence_until_the_last_use(wand):
    assert "6 essence is locked until the last use.\nIt takes 3 days." in wand.text
    assert wand.tap("Back", "Use: Wand", "Use: Wand").character.essence_ceiling() == 2
    wand.tap("Use: Wand")
    assert "Used\nFire dart · no use left\n4 damage\n6 essence is no longer locked." in wand.text
    assert wand.character.essence_ceiling() == 8
    assert wand.button("Use: Wand").why_not == "no use left"


def test_a_binding_cannot_hold_more_than_the_essence_left(mage):
    mage.tap("Saved", "Fire dart", "Bind", "Uses: 1").enter(5)
    assert mage.button("Bind").why_not == "It takes 10 essence; you have 8."


def test_a_harmful_binding_wounds_a_foe(wand):
    set_table(wand, foes=goblins(2)).tap("Back", "Use: Wand", "Place", "Goblin 2")
    assert stamina_of_foes(wand) == [10, 6]


def test_a_binding_is_edited_from_the_sheet(wand):
    wand.tap("Back", "Back", "Sheet", "Wand", "Lower Uses bound")
    assert (wand.character.bindings[0].uses_left, wand.character.locked_essence) == (2, 4)
    assert wand.tap("Delete").character.bindings == ()


def test_a_bindings_editor_cannot_lock_more_than_there_is(wand):
    wand.tap("Back", "Wand", "Raise Uses bound", "Raise Uses bound")
    assert (wand.character.locked_essence, wand.app.toast) == (8, "It takes 2 essence; you have 0.")


def test_a_binding_is_given_and_its_essence_stays_locked(wand):
    assert "6 essence is locked" in wand.tap("Back", "Wand", "Give to…").text
    assert wand.tap("Bruna", "Give it to Bruna").button("Use: Wand").why_not == "given away"
    assert "bound by Iria" in wand.tap("Back", "Back").switch_to("Bruna").tap("Sheet").text


def test_a_saved_spell_keeps_its_drain_when_a_step_goes_down_and_up(mage):
    book = mage.character.spells
    mage.tap("Saved", "Wall of flame", "Reach: Touch")
    assert mage.character.spells[2].drain == 0
    assert mage.restart().tap("Reach: Near").character.spells == book
    assert mage.tap("Drain: 0", "Reach: Touch", "Reach: Near").character.spells[2].drain == 0


def test_going_back_from_a_saved_spell_keeps_its_roll(mage):
    mage.will_roll(2, 9, 9).tap("Saved", "Fire dart", "Cast +5", "Back", "Back", "Reroll")
    assert (mage.character.stamina, mage.character.essence()) == (12, 6)


def test_a_new_spell_takes_over_nothing_from_a_deleted_one(mage):
    mage.tap("Saved", "Wall of flame", "More", "Advantage", "Bonus").enter(9)
    assert "Advantage" in mage.button("Cast +9").caption
    mage.tap("Delete", "Back", "Keep")
    assert mage.button("Cast +5").caption == "Rule · Fire"
