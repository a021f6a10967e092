"""What is played. The apps take turns at every step, so that a busy moment hits them alike."""

from collections.abc import Sequence

from bench.phone import Timing
from bench.seat import HOME, ROLL, TABS, THRESHOLDS, Seat

START, START_AND_ROLL = "Offline start", "Offline start and a roll at once"
RESULT, CHIP, SWITCH = "Tap to result", "Chip to new odds", "Switching tab"
SPELL_CHIP = "A chip of the spell builder"
ROLLS_A_ROUND = 3
ALL_CHANCES = "The same, until the other chips show their chances"
POTENCY = r"Potency: .*"


def starts(seats: Sequence[Seat], times: int) -> None:
    """Roll is tapped as soon as it shows. That proves it usable, and shows what was put off."""
    for _ in range(times):
        for seat in seats:
            start = seat.phone.start()
            seat.tap(ROLL, seat.result, at_once=True)
            roll = seat.timings[""][-1]
            seat.timings[START].append(start)
            seat.timings[START_AND_ROLL].append(Timing(*(start.shown + each for each in roll)))
            seat.close_result()
            seat.phone.leave()


def first_visits(seats: Sequence[Seat]) -> None:
    """Each is timed under its tab's name."""
    for tab in (*TABS, HOME):
        for seat in seats:
            seat.tap(tab, kind=tab)


def slowest_tab(seat: Seat) -> str:
    return max(TABS, key=seat.median)


def rolls(seats: Sequence[Seat], times: int) -> None:
    for _ in range(times):
        for seat in seats:
            seat.tap(ROLL, seat.result, kind=RESULT)
        for seat in seats:
            seat.close_result()


def rounds(seats: Sequence[Seat], times: int) -> None:
    """After the first visits. An even number of rounds leaves the first threshold free again."""
    for turn in range(times + times % 2):
        rolls(seats, ROLLS_A_ROUND)
        threshold = THRESHOLDS[turn % 2]
        for seat in seats:
            seat.tap(threshold, f"against {threshold}", kind=CHIP)
        for tab in (TABS[turn % len(TABS)], HOME):
            for seat in seats:
                seat.tap(tab, kind=SWITCH)


def find_spell_chips(seat: Seat) -> None:
    seat.phone.start()
    seat.phone.read_aloud()
    seat.tap("Spells")
    for step in (0, 1):
        seat.points[f"potency {step}"] = seat.phone.find(POTENCY, nth=step + 1)
    seat.tap("potency 1")
    seat.tap(HOME)
    seat.phone.leave()


def spell_chips(seats: Sequence[Seat], times: int) -> None:
    """Another potency changes the chance on every chip of the other rows."""
    for name in ("Spells", *(f"potency {turn % 2}" for turn in range(2 * times)), HOME):
        for seat in seats:
            seat.tap(name, kind=SPELL_CHIP if name.startswith("potency") else "")


def all_chances(seat: Seat, times: int) -> None:
    seat.tap("Spells")
    for turn in range(2 * times):
        seat.tap(f"potency {turn % 2}", "Reach: Near", kind=ALL_CHANCES)
    seat.tap(HOME)
