"""A large export streams in and out. Hostile input is refused soon, and in little memory."""

import json
import random
import subprocess
import sys
import time
import tracemalloc
from contextlib import suppress
from dataclasses import replace

import pytest

from companion.commands import import_command
from companion.play.jobs import finish
from companion.play.journal import PAGE_SIZE
from companion.play.transfer import CHARACTER, Campaigns, Piece
from companion.play.transfer_flaws import Flaw
from companion.rules.dice import DiceError, odds
from companion.rules.refusal import Refusal
from companion.storage import codes, counts, source, spool, text
from companion.storage.exporting import chunks, to_code, to_file
from companion.storage.importing import read, reading
from companion.storage.packing import pack
from tests.storage.support import SAMPLES, refused, restarted, sample, unfolded, with_entries
from tests.storage.test_reading import SAVED_AS, character, reads_or_refuses

LONG = with_entries(sample("umbral"), 7 * PAGE_SIZE + 3)
EXPORT = to_file(Campaigns((LONG, sample("gilde"))))


@pytest.fixture
def small_chunks(monkeypatch):
    """So that a modest file takes the way of a huge one, with a seam in every entry or two."""
    monkeypatch.setattr(source, "CHUNK", 997)


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_a_large_file_reads_the_same_however_it_was_saved(small_chunks, save):
    assert unfolded(read(save(EXPORT.decode()))) == (LONG, sample("gilde"))


def test_the_limit_on_a_files_size_leaves_out_its_journals(small_chunks, monkeypatch):
    for module in (spool, text):
        monkeypatch.setattr(module, "MAX_BYTES", len(EXPORT) // 4)
    shares = []
    assert to_file(finish(reading(EXPORT), shares.append)) == EXPORT
    assert (shares == sorted(shares), shares[-1]) == (True, 1)


def test_a_large_file_of_format_1_is_migrated(monkeypatch):
    content = (SAMPLES / "umbral" / "played" / "campaigns.json").read_bytes()
    whole = read(content)
    monkeypatch.setattr(source, "CHUNK", 997)
    assert read(content) == whole


@pytest.mark.parametrize("seed", range(25))
def test_damage_in_a_large_file_is_placed_as_in_a_small_one(monkeypatch, seed):
    chance = random.Random(seed)
    export = to_file(Campaigns((with_entries(sample("umbral"), 30), sample("gilde"))))
    at = export.index(b",", chance.randrange(len(export) - 500))
    damaged = export[:at] + chance.choice([b"", b",," + export[at:], export[at + 1 :]])

    def outcome():
        try:
            return unfolded(read(damaged))
        except Refusal as refusal:
            return refusal.reason, refusal.facts.get("line"), refusal.facts.get("place")

    as_a_small_one = outcome()
    monkeypatch.setattr(source, "CHUNK", 997)
    assert outcome() == as_a_small_one


def test_memory_does_not_grow_with_the_journal(tmp_path, monkeypatch):
    monkeypatch.setattr(source, "CHUNK", 2**16)
    page = LONG.journal.recent[:PAGE_SIZE]

    def peak(pages):
        record = replace(LONG, journal=LONG.journal.but(pages=("",) * pages, recent=()))
        tracemalloc.start()
        with (tmp_path / "export.json").open("wb+") as file:
            file.writelines(chunk for chunk, _ in chunks(Campaigns((record,), lambda _: page)))
            file.seek(0)
            assert read(file).records[0].journal.length == pages * PAGE_SIZE
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    read(EXPORT)
    assert peak(18) < 1.3 * peak(6)


def campaigns(*tables):
    return json.dumps(
        {"format": "companion", "version": 1, "kind": "campaigns", "campaigns": tables}
    )


def crowd(count):
    return {"game": "umbral", "campaign": {"characters": [{}] * count}}


def test_the_limits_on_counts():
    assert refused(campaigns(crowd(2500), crowd(2501))) == (
        Flaw.TOO_MANY_CHARACTERS,
        {"limit": 5000},
    )
    assert refused(campaigns(*[crowd(0)] * 1001)) == (Flaw.TOO_MANY_CAMPAIGNS, {"limit": 1000})
    spells = character(spells=[{}] * 50_000).encode()
    for packed in (codes.encode(spells), pack(spells)):
        assert refused(packed) == (Flaw.TOO_MANY, {"limit": 50_000})
    assert refused(character(spells=[{}] * 500_000)) == (Flaw.TOO_MANY, {"limit": 500_000})
    assert read(character(notes="{[," * 30_000)).value.notes.startswith("{[,")


def test_no_code_is_made_that_would_be_refused(monkeypatch):
    monkeypatch.setattr(counts, "PACKED", counts.Limits(objects=20, values=1000))
    with pytest.raises(Refusal):
        to_code(Campaigns((sample("umbral"),)))


def test_what_is_stored_opens_past_the_limits_of_an_import(store, monkeypatch):
    monkeypatch.setattr(counts, "MAX_CHARACTERS", 1)
    store.save(LONG)
    assert restarted(store).load(LONG.id) == LONG


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on the address space")
def test_a_million_characters_in_a_code_are_refused_under_a_memory_cap(tmp_path):
    code = codes.encode(campaigns(crowd(1_000_000)).encode())
    assert len(code) < 10_000
    capped = (
        "import resource, sys; resource.setrlimit(resource.RLIMIT_AS, (200 * 2**20,) * 2);"
        "from companion.commands import import_command; from pathlib import Path;"
        "sys.exit(import_command('-', Path(sys.argv[1])))"
    )
    command = [sys.executable, "-c", capped, str(tmp_path)]
    done = subprocess.run(command, input=code, capture_output=True, text=True, check=False)
    assert (done.returncode, "the limit is 50000" in done.stderr) == (1, True)


# What each reader treats specially. A run of any one or two of them finds what backtracks.
STARTS = ["", "```", "{", '{"format":"companion","a":"', "[", codes.PREFIX + "P", '{"journal":[']
PIECES = [
    *'a1 "\\`&%<{[,\n\r\0é',
    "<br ",
    "&a",
    "```",
    "\\u",
    '"journal":[',
    '"":',
    "]}",
    codes.PREFIX,
]
DICE_PIECES = [*"19dwW+-*x/()!<>=,% ", "d6", "d100", "kh", "kl", "99", "[a]", "ZK", "ro", "mi"]
RUN = 100_000
SECONDS_OF_WORK = 5
"""Of the processor, whatever else it does. Linear work takes a fiftieth, and quadratic minutes."""


def is_quick(reader, given):
    start = time.process_time()
    reader(given)
    return time.process_time() - start < SECONDS_OF_WORK


def test_three_backticks_and_a_long_word():
    assert is_quick(reads_or_refuses, "```" + "a" * RUN)


@pytest.mark.parametrize("seed", range(6))
def test_fuzz_text_codes_and_tolerance_for_time(seed, monkeypatch):
    monkeypatch.setattr(source, "CHUNK", RUN // 3 if seed % 2 else 2**20)
    chance = random.Random(seed)
    for _ in range(12):
        unit = "".join(chance.choices(PIECES, k=chance.randint(1, 2)))
        run = unit * (RUN // len(unit))
        raw = chance.choice(STARTS) + run + chance.choice(PIECES)
        field = chance.choice(["life", "name", "statuses", "notes", run])
        for given in (raw, raw.encode("cp1252"), codes.encode(raw.encode())):
            assert is_quick(reads_or_refuses, given), (raw[:40], raw[-9:])
        assert is_quick(reads_or_refuses, character(**{field: chance.choice([run, [run]])})), unit


@pytest.mark.parametrize("seed", range(4))
def test_fuzz_dice_for_time(seed):
    def odds_or_an_error(notation):
        with suppress(DiceError):
            assert sum(odds(notation).values()) == 1

    chance = random.Random(seed)
    for _ in range(150):
        start = chance.choice(["", "1", "2d6", "99d100", "(d20"])
        unit = "".join(chance.choices(DICE_PIECES, k=chance.randint(1, 3)))
        notation = start + unit * chance.choice([1, 1, 2, 12, 60, RUN])
        assert is_quick(odds_or_an_error, notation), notation[:80]


def test_a_name_cannot_act_on_the_terminal(store, tmp_path, capsys):
    name = "A\x1b[2J\x07\x9b\u202eB"
    hero = sample("gilde").campaign.characters[0].but(name=name)
    store.close()
    for notes in ("first", "second"):
        (tmp_path / "in.json").write_bytes(
            to_file(Piece("gilde", CHARACTER, hero.but(notes=notes)))
        )
        assert import_command(str(tmp_path / "in.json"), store.path) == 0
    said = capsys.readouterr().out
    assert "added as “A [2J   B 2”" in said
    assert all(line.isprintable() for line in said.split("\n"))
