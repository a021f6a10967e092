"""The house-rules screen."""

from functools import partial

from companion.rules.gilde.house_rules import ASSUMED
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.house_rules.settings import SETTINGS, TOPICS, Setting
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Column
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen, later
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style

_SPACE = Column([], padding=(0, 3))


def house_rules(app: GildeApp, topic: str | None) -> Screen:
    """`topic` may also be the name of one house rule."""
    topic = SETTINGS[topic].topic if topic in SETTINGS else topic
    topics = [topic] if topic in TOPICS else list(TOPICS)
    shown = {name: setting for name, setting in SETTINGS.items() if setting.topic in topics}
    body: list[Child] = [note(_("The rules are silent here. Your table has the last word."))]
    for each in topics:
        body += [_SPACE, Text(_(TOPICS[each]), Style.TITLE)]
        for name, setting in shown.items():
            body += _rows(app, name, setting) if setting.topic == each else ()
    assumed = {name: getattr(ASSUMED, name) for name in shown}
    untouched = app.campaign.house_rules.but(**assumed) == app.campaign.house_rules
    body += [
        _SPACE,
        Button(
            _("Back to what is assumed"),
            partial(_set, app, **assumed),
            look=Look.RAISED,
            why_not=_("nothing is changed") if untouched else "",
        ),
        len(topics) == 1
        and Button(_("All house rules"), app.opener(house_rules, None), look=Look.RAISED),
    ]
    share = app.opener(later("data.share", "share_house_rules"))
    actions = [icon_button(icon(Icon.SHARE), _("Share"), share)]
    return Screen(body, title=_("House rules"), actions=actions)


def _rows(app: GildeApp, name: str, setting: Setting) -> list[Child]:
    options = [
        Option(value, _(label), _("assumed") if value == getattr(ASSUMED, name) else "")
        for value, label in setting.answers.items()
    ]
    chosen = getattr(app.campaign.house_rules, name)
    return [
        heading(_(setting.question)),
        chips(options, chosen, lambda value: _set(app, **{name: value})),
    ]


def _set(app: GildeApp, **changes: object) -> None:
    app.edit(lambda campaign: campaign.but(house_rules=campaign.house_rules.but(**changes)))
