"""Files and codes as people really save and send them, and the ones that must be refused."""

import base64
import json
import textwrap
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.play.games import GAMES
from companion.play.jobs import finish
from companion.play.transfer import CHARACTER, Campaigns, Piece
from companion.play.transfer_flaws import MAX_BYTES, MAX_CODE_BYTES, MAX_UNPACKED_BYTES, Flaw
from companion.rules.refusal import Refusal
from companion.storage import codes
from companion.storage.exporting import to_code, to_file
from companion.storage.importing import read
from companion.ui.data import words  # noqa: F401 (gives the flaws their words)
from companion.ui.kit.words import explain
from tests.storage.support import FROM_NEXT_VERSION, NAME, NEXT_VERSION, file_of, refused, sample

SAVED_AS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 LE, no BOM": lambda text: text.encode("utf-16-le"),
    "UTF-16 BE": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "padded": lambda text: f"\n\n {text} \n\0\x1a".encode(),
    "two BOMs": lambda text: ("\ufeff" + text).encode("utf-8-sig"),
    "ASCII escapes": lambda text: json.dumps(json.loads(text), sort_keys=True).encode(),
    "fenced": lambda text: f"```json\n{text}```",
}

SENT_AS = {
    "padded": lambda code: f"  \n{code}\u00a0\n",
    "wrapped": lambda code: "\r\n".join(textwrap.wrap(code, 7)),
    "quoted": lambda code: "\n".join(f"> {line}" for line in textwrap.wrap(code, 60)),
    "invisible breaks": lambda code: "\u200b\u00ad".join(textwrap.wrap(code, 20)),
    "in a message": lambda code: f"[20:15] Companion 1 says: “{code}” see you at 7",
    "marked up": lambda code: f"```\n{code}\n```",
    "lower case": str.lower,
    "link": lambda code: f"https://example.org/companion/#/import/{code}",
    "wrapped link": lambda code: "%0A".join(textwrap.wrap(code, 50)),
    "sent twice": lambda code: f"{code}\n{code}",
    "in a UTF-16 file": lambda code: code.encode("utf-16"),
}

CODE = to_code(Piece("gilde", CHARACTER, sample("gilde").campaign.characters[0]))


def leaves(data, path=()):
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from leaves(value, (*path, key))
    yield path, data


def put(data, path, value):
    for key in path[:-1]:
        data = data[key]
    data[path[-1]] = value


def exported(record):
    return json.loads(to_file(Campaigns((record,))))


def character(game="gilde", **fields):
    header = {"format": "companion", "version": 1, "kind": "character", "game": game}
    return json.dumps({**header, "character": fields})


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(record, save):
    [arrived] = read(save(to_file(Campaigns((record,))).decode())).records
    assert to_file(Campaigns((arrived,))) == to_file(Campaigns((record,)))
    assert arrived.campaign.characters[0].name == NAME


def test_windows_1252_that_happens_to_look_like_utf_8():
    text = character(name="NAME").replace("NAME", "„Spaß“")
    assert read(text.encode("cp1252")).name == "„Spaß“"


def test_utf_8_with_a_letter_typed_in_an_old_editor():
    content = character(name="NAME").encode().replace(b"NAME", NAME.encode() + b" \xe9")
    assert read(content).name == f"{NAME} é"


@pytest.mark.parametrize("send", SENT_AS.values(), ids=SENT_AS)
def test_a_code_reads_the_same_however_it_was_sent(send):
    assert read(send(CODE)).value == sample("gilde").campaign.characters[0]


def test_every_number_may_be_in_quotes(record):
    data = exported(record)
    for path, value in list(leaves(data)):
        if type(value) is int:
            put(data, path, str(value))
    assert read(json.dumps(data)).records == (record,)


@pytest.mark.parametrize(("written", "value"), [(" 2 ", 2), ("+2", 2), ("−2", -2), (2.0, 2)])
def test_numbers_as_people_type_them(written, value):
    arrived = read(character(attributes={"intelligence": written})).value
    assert arrived.attributes.intelligence == value


def test_choices_and_fields_in_any_case():
    arrived = read(character("GILDE", Statuses=["Prone", " BLIND "], maxLife=12, name=7)).value
    assert (arrived.statuses, arrived.max_life, arrived.name) == (("prone", "blind"), 12, "7")


def test_items_typed_in_without_ids_get_their_own():
    spells = read(character(spells=[{"name": "A"}, {"name": "B"}, {"id": 4}, {"id": 4}]))
    assert [spell.id for spell in spells.value.spells] == [5, 6, 4, 7]


def test_a_data_folders_own_file_can_be_imported(store, record):
    store.save(record)
    assert finish(store.reading(file_of(store, record).read_bytes())).records == (record,)
    store.back_up(record.id)
    [packed] = store.path.glob("backups/*/1-*.json.gz")
    assert finish(store.reading(packed.read_bytes())).records == (record,)
    elsewhere = read(packed.read_bytes())
    assert (elsewhere.records[0].campaign.deleted, elsewhere.deleted_left_out) == ((), 1)


@pytest.mark.parametrize(
    ("source", "flaw", "facts"),
    [
        (b"", Flaw.EMPTY, {}),
        (b"\xef\xbb\xbf \r\n", Flaw.EMPTY, {}),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", Flaw.NOT_TEXT, {}),
        (character(name="\ud800"), Flaw.NOT_TEXT, {}),
        ("Dear diary", Flaw.NOT_OURS, {}),
        ('{"name": "Ana"}', Flaw.NOT_OURS, {}),
        ("[1, 2]", Flaw.NOT_OURS, {}),
        (
            '\n{\r\n "a": 1\r\n "b": 2}',
            Flaw.BROKEN_JSON,
            {"line": 4, "column": 2, "value": '"b": 2}'},
        ),
        ('{\n "a": [1,', Flaw.CUT_SHORT, {"line": 2, "column": 10}),
        ('{"a": 1, "a": 2}', Flaw.REPEATED, {"place": "a"}),
        (FROM_NEXT_VERSION, Flaw.NEWER, {"version": NEXT_VERSION, "known": NEXT_VERSION - 1}),
        ('{"format": "companion"}', Flaw.MISSING, {"place": "version"}),
        (CODE[:-20], Flaw.CODE_CUT_SHORT, {}),
        (CODE[:50] + "AAAA" + CODE[54:] + " and more", Flaw.BROKEN_CODE, {}),
        (CODE + " " + codes.encode(b"{}"), Flaw.SEVERAL_CODES, {"count": 2}),
        (character(lives=3), Flaw.UNKNOWN_FIELD, {"place": "character.lives"}),
        (character(life="1.000"), Flaw.NOT_A_NUMBER, {"place": "character.life", "value": "1.000"}),
        (character(life=True), Flaw.NOT_A_NUMBER, {"place": "character.life", "value": "true"}),
        (character(life=-1), Flaw.TOO_LOW, {"place": "character.life", "value": "-1", "limit": 0}),
        (character(name="x" * 201), Flaw.TOO_LONG, {"place": "character.name", "limit": 200}),
        (character(spells=3), Flaw.WRONG_VALUE, {"place": "character.spells", "value": "3"}),
        (
            character("chess"),
            Flaw.UNKNOWN_VALUE,
            {"place": "game", "value": "chess", "choices": "umbral, gilde"},
        ),
    ],
    ids=lambda value: value.name if isinstance(value, Flaw) else "",
)
def test_a_refusal_names_the_place_and_the_cause(source, flaw, facts):
    assert refused(source) == (flaw, facts)


def test_an_id_that_is_a_path_is_refused(record):
    data = exported(record)
    data["campaigns"][0]["id"] = "../../settings"
    assert refused(json.dumps(data))[1]["place"] == "campaigns[0].id"


def test_the_limits():
    bomb = base64.b32encode(zlib.compress(bytes(MAX_UNPACKED_BYTES + 1))).decode()
    assert refused(b"x" * (MAX_BYTES + 1)) == (Flaw.TOO_LARGE, {"megabytes": 128})
    assert refused(codes.PREFIX + bomb) == (Flaw.TOO_LARGE, {"megabytes": 32})
    assert refused(CODE + "AA" * MAX_CODE_BYTES) == (Flaw.TOO_LARGE, {"megabytes": 4})
    for deep in ("[" * 41 + "]" * 41, '{"a":' * 1_000_000, codes.encode(b"[" * 1_000_000)):
        assert refused(deep) == (Flaw.TOO_DEEP, {"limit": 40})
    assert read(character(notes="[" * 500 + '\\"' * 500)).value.notes.startswith("[[")
    assert refused('{"a": ' + "9" * 5000 + "}")[0] is Flaw.NOT_OURS


def reads_or_refuses(source):
    """Whatever is accepted can be exported again, and whatever is refused can be worded."""
    try:
        parcel = read(source)
    except Refusal as refusal:
        message = explain(refusal)
    else:
        assert read(to_file(parcel)) == parcel
        return
    assert message.isprintable()


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=4,
)


@given(st.binary() | st.text() | st.text("ABCP27 \n").map(lambda text: codes.PREFIX + text))
def test_fuzz_with_noise(source):
    reads_or_refuses(source)


@settings(max_examples=150)
@given(st.sampled_from(GAMES), st.randoms(use_true_random=True), ANY_JSON)
def test_fuzz_any_value_in_any_place(game, chance, value):
    data = exported(sample(game))
    put(data, chance.choice([path for path, _ in leaves(data) if path]), value)
    reads_or_refuses(json.dumps(data))


@given(
    st.sampled_from([to_file, to_code]), st.floats(0, 1), st.integers(0, 9), st.binary(max_size=4)
)
def test_fuzz_with_damaged_exports(write, position, length, patch):
    good = write(Campaigns((sample("umbral"),)))
    good = good.encode() if isinstance(good, str) else good
    start = int(position * len(good))
    reads_or_refuses(good[:start] + patch + good[start + length :])


@given(st.text(st.characters(codec="utf-8"), max_size=200))
def test_any_name_survives_a_file_and_a_code(name):
    piece = Piece("gilde", CHARACTER, sample("gilde").campaign.characters[0].but(name=name))
    assert read(to_file(piece)) == read(to_code(piece)) == piece


def test_a_roll_of_another_game_is_refused_with_its_place():
    document = json.loads(to_file(Campaigns((sample("umbral"),))))
    document["campaigns"][0]["journal"][0]["kind"] = "gilde.check"
    facts = {"place": "campaigns[0].journal[0].kind", "value": "gilde.check"}
    assert refused(json.dumps(document)) == (Flaw.WRONG_VALUE, facts)
