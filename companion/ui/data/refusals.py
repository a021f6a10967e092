"""Why something cannot be imported, with the rule that it breaks."""

from companion.play.games import GAMES
from companion.play.transfer_flaws import Flaw
from companion.rules.refusal import Refusal, refusal_in
from companion.ui.engine.games import screens_of
from companion.ui.kit.words import explain, has_words, say


def worded(refusal: Refusal) -> str:
    rule = refusal_in(refusal.__cause__) if refusal.__cause__ else None
    if refusal.reason is Flaw.AGAINST_RULES and rule:
        for game in GAMES:
            screens_of(game).load_wording()
        if has_words(rule.reason):
            return say(refusal.reason, place=refusal.facts["place"], rule=explain(rule))
    return explain(refusal)
