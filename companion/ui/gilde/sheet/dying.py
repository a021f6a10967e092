"""At 0 LP: the three choices, the countdown and the coin."""

from fractions import Fraction
from functools import partial

from companion.rules.gilde.actions import dying as actions
from companion.rules.gilde.actions import sheet
from companion.rules.gilde.actions.dying import DEATH_DIE, Choice, Fate, fate_of
from companion.rules.gilde.character import ROUNDS_TO_COIN, Character, Dying
from companion.rules.gilde.creature import Who
from companion.rules.gilde.spell import Effect
from companion.ui.forms.dock import roll_buttons, rule_link
from companion.ui.gilde.app import GildeApp, doing, titled
from companion.ui.gilde.assumptions import assumption, heads_text, penalty_text, six_text
from companion.ui.gilde.combat.deeds import deeds
from companion.ui.gilde.sheet.points import called_number
from companion.ui.gilde.sheet.words import say
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.layout import Grid, card
from companion.ui.kit.odds import Chance, OddsBar
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style, Tone

_TONES = {
    Fate.DIES: Tone.BAD,
    Fate.WEAKENED: Tone.MIXED,
    Fate.UNSHAKEN: Tone.GOOD,
    Fate.RALLIES: Tone.GREAT,
}


def dying(app: GildeApp, who: Who) -> Screen:
    hero = app.campaign.character(who.id)
    body = dying_controls(app, hero) or [note(_("Out of danger."))]
    title = titled(app, say(Dying.CHOOSING), who)
    return Screen(body, title=title, actions=[rule_link(app, "dying")])


def dying_controls(app: GildeApp, hero: Character) -> list[Child]:
    if hero.dying is None:
        return []
    state = _("At 0 LP: choose one of three") if hero.dying is Dying.CHOOSING else say(hero.dying)
    title = Text(state, Style.STRONG, Tone.BAD)
    controls = {
        Dying.CHOOSING: _choices,
        Dying.LAST_STAND: _last_stand,
        Dying.FIGHTING_ON: _fighting_on,
        Dying.UNCONSCIOUS: _countdown,
        Dying.STABLE: _stable,
        Dying.DEAD: _dead,
    }[hero.dying]
    return [card(title, *controls(app, hero), key="dying")]


def _choices(app: GildeApp, hero: Character) -> list[Child]:
    choose = partial(actions.FaceDeath, who=hero.id)
    others = [
        doing(app, say(choice), choose(choice=choice), caption=about, look=Look.RAISED)
        for choice, about in (
            (Choice.LAST_STAND, _("3 more AP, then death")),
            (Choice.PASS_OUT, _("a coin after 2 rounds")),
        )
    ]
    roll = roll_buttons(app, say(Choice.DEATH_ROLL), choose(choice=Choice.DEATH_ROLL))
    six = assumption(app, six_text(app.campaign.house_rules), "dying_six")
    return [Grid(others), note(_("Or risk a d6 to fight on:")), _death_odds(app), roll, six]


def _death_odds(app: GildeApp) -> Widget:
    fates = [fate_of(face, app.campaign.house_rules) for face in range(1, DEATH_DIE + 1)]
    return OddsBar(
        [
            Chance(say(fate), Fraction(fates.count(fate), DEATH_DIE), _TONES[fate])
            for fate in dict.fromkeys(fates)
        ]
    )


def _last_stand(app: GildeApp, hero: Character) -> list[Child]:
    buttons = [
        Button(pgettext("gilde", "Actions"), app.opener(deeds, hero.who), look=Look.OUTLINED),
        doing(app, _("Die now"), actions.Die(who=hero.id), look=Look.RAISED),
    ]
    return [note(_("{ap} AP are left to spend, at once.").format(ap=hero.ap)), Grid(buttons)]


def _fighting_on(app: GildeApp, hero: Character) -> list[Child]:
    about = _("On their feet at 0 LP, with {ap} AP a turn.").format(ap=hero.ap_per_turn)
    penalty = assumption(app, penalty_text(app.campaign.house_rules), "penalty_ends")
    return [note(about), _healing(app, hero), hero.ap_penalty > 0 and penalty, _hit_again(app)]


def _countdown(app: GildeApp, hero: Character) -> list[Child]:
    stabilise = doing(app, _("Stabilise"), actions.Stabilise(who=hero.id), look=Look.RAISED)
    if hero.coin_is_due:
        half = Fraction(1, 2)
        odds = [
            Chance(_("Tails: dies"), half, Tone.BAD),
            Chance(_("Heads: lives"), half, Tone.GOOD),
        ]
        toss = roll_buttons(app, _("Toss the coin"), actions.TossForLife(who=hero.id))
        heads = assumption(app, heads_text(app.campaign.house_rules), "heads_stabilises")
        return [OddsBar(odds), toss, Grid([stabilise, _healing(app, hero)]), heads]
    passed = _("{rounds} of {most} rounds have passed. Then a coin decides.")
    count = doing(app, _("A round passes"), actions.CountRound(who=hero.id), look=Look.RAISED)
    return [
        note(passed.format(rounds=hero.rounds_unconscious, most=ROUNDS_TO_COIN)),
        Grid([stabilise, _healing(app, hero), app.campaign.fight is None and count]),
    ]


def _stable(app: GildeApp, hero: Character) -> list[Child]:
    about = _("Unconscious, but safe. They wake with the first LP that healing or a rest brings.")
    return [note(about), _healing(app, hero), _hit_again(app)]


def _hit_again(app: GildeApp) -> Widget:
    anew = app.campaign.house_rules.dying_again
    text = _("More damage means dying anew.") if anew else _("More damage changes nothing.")
    return assumption(app, text, "dying_again")


def _dead(app: GildeApp, hero: Character) -> list[Child]:
    revive = partial(app.do, sheet.SetPoints(who=hero.who, pool="life", value=1))
    about = _("if the game master allows")
    return [Button(_("Back to 1 LP"), revive, caption=about, look=Look.RAISED)]


def _healing(app: GildeApp, hero: Character) -> Button:
    return called_number(app, hero.who, _("Healing…"), Effect.HEALING)
