"""Sums and edges in words, each part with its source."""

from companion.rules.umbral.grades import Edge, net_edge
from companion.rules.umbral.roll import Preview
from companion.rules.umbral.terms import Cause, EdgeSource, Source, Term, Terms
from companion.ui.kit.i18n import N_, NP_, _, signed
from companion.ui.kit.words import Wording, register
from companion.ui.results.report import sum_of
from companion.ui.umbral.names import say


def source_of(term: Term) -> str:
    return "" if term.source is Source.BASE else say(term.source, name=term.name).strip()


def _left_out(term: Term) -> str:
    return f"{signed(term.value)} {source_of(term) or say(term.source)}"


def formula(terms: Terms, *first: tuple[int, str]) -> str:
    """Such as "9 + 2 Dexterity". What does not count is named after the sum."""
    text = sum_of([*first, *((each.value, source_of(each)) for each in terms if each.counted)])
    left_out = [_left_out(each) for each in terms if not each.counted]
    if not left_out:
        return text
    return _("{sum} (not counted: {terms})").format(sum=text, terms=", ".join(left_out))


def sum_with_die(preview: Preview) -> str:
    return _with_die(formula(preview.terms))


def _with_die(terms: str) -> str:
    if terms.startswith("−"):
        return _("d12 − {terms}").format(terms=terms[1:])
    return _("d12 + {terms}").format(terms=terms or 0)


def both_sums(preview: Preview) -> str:
    if not preview.threshold_terms:
        return sum_with_die(preview)
    threshold = formula(preview.threshold_terms)
    if preview.rival_rolls:
        threshold = _with_die(threshold)
    return _("{bonus}, against {threshold}").format(
        bonus=sum_with_die(preview), threshold=threshold
    )


def edge_name(source: EdgeSource) -> str:
    state = say(source.state) if source.state else ""
    return say(source.cause, name=source.name, state=state).strip(" :")


def edge_lines(edges: tuple[EdgeSource, ...]) -> list[str]:
    """Which sources gave advantage or disadvantage, and what came of them."""
    active = [each for each in edges if each.on]
    sides = [
        f"{say(edge)}: {', '.join(names)}"
        for edge in (Edge.ADVANTAGE, Edge.DISADVANTAGE)
        if (names := [edge_name(each) for each in active if each.edge is edge])
    ]
    if sides and net_edge(each.edge for each in active) is Edge.NONE:
        sides.append(_("they cancel out"))
    causes = {each.cause for each in active}
    # The player knows of their own choice, and a reroll has a line of its own.
    lines = [] if causes <= {Cause.CHOSEN} or causes == {Cause.REROLL} else [" · ".join(sides)]
    return lines + [
        _("{name} cancels {state}").format(name=each.name or "Nokh", state=say(each.state))
        for each in edges
        if each.denied and each.state
    ]


def _own_name_or(fallback: str) -> Wording:
    return lambda name: name or _(fallback)


register(
    {
        Source.TYPED: N_("set by hand"),
        Source.BONUS: N_("bonus"),
        Source.BASE: N_("base"),
        Source.VIGOR: N_("Vigor"),
        Source.DEXTERITY: NP_("umbral", "Dexterity"),
        Source.WILL: N_("Will"),
        Source.ATTRIBUTE: _own_name_or(N_("Attribute")),
        Source.TRADE: _own_name_or(N_("Trade")),
        Source.GRAZING_TRADE: N_("{name} (half)"),
        Source.THREAD: _own_name_or(N_("Thread")),
        Source.PROTECTION: N_("protection"),
        Source.SARR: lambda name: "Sarr",
        Source.DRAKH: lambda name: "Drakh",
        Source.OPEN_DOOR: N_("open door"),
        Source.MOBBING: N_("mobbing"),
        Source.BREATH: N_("breath"),
        Source.FOE_ATTACK: NP_("umbral number", "Attack"),
        Source.FOE_DEFENCE: N_("Defence"),
        Source.FEAR: N_("Fear"),
        Source.RIVAL_DIE: N_("(their d12)"),
        Source.RIVAL_BONUS: N_("their bonus"),
        Source.CASTER_TOTAL: N_("the caster's total"),
        Source.BOND_IN_DANGER: N_("bond in danger"),
        Source.FLAW: N_("flaw"),
        Source.STEPS: N_("for the steps"),
        Source.DRAIN: N_("drained"),
        Source.DOMAIN: N_("domain"),
        Source.CONVENIENCE: N_("convenience"),
        Source.MAGNITUDE: N_("magnitude"),
        Source.GIFT: N_("gift"),
        Source.DEAF: N_("the Deaf"),
        Source.RUNES: N_("for more runes"),
        Source.MATERIAL: N_("for the material"),
    }
)
register(
    {
        Cause.CHOSEN: N_("your choice"),
        Cause.STATE: lambda name, state: state,
        Cause.FOE_STATE: N_("Foe: {state}"),
        Cause.LITH: lambda name, state: f"Lith: {name}",
        Cause.BOND: N_("Bond: {name}"),
        Cause.HELP: N_("Helped"),
        Cause.CHARGE: N_("Charging"),
        Cause.FOE_CHARGE: N_("The foe charges"),
        Cause.FOE_HELPED: N_("The foe has help"),
        Cause.DISENGAGING: N_("Disengaging"),
        Cause.DWARF: N_("Dwarf"),
        Cause.REROLL: N_("Reroll"),
    }
)
