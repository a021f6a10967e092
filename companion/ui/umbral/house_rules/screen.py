"""The list of topics, and the settings of one."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from companion.rules.umbral.house_rules import ASSUMED, HouseRules
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.i18n import _, ngettext
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Column, Row
from companion.ui.kit.lists import link, list_row
from companion.ui.kit.screen import Screen, later
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.house_rules.topics import TOPICS, Setting, Topic, find_topic

# Adding to these, or taking from them, is a step of its own to undo.
_LISTS = ("thresholds", "extra_attributes")


def house_rules(app: UmbralApp, topic: str | None = None) -> Screen:
    """All topics, or one: by its id, or by the name of a field of `HouseRules` that it holds."""
    share = icon_button(
        icon(Icon.SHARE),
        _("Share the house rules"),
        app.opener(later("data.share", "share_house_rules")),
    )
    if topic is None:
        return Screen(_overview(app), title=_("House rules"), actions=[share])
    shown = find_topic(topic)
    asked_first = sorted(shown.settings, key=lambda setting: setting.field != topic)
    settings = [_setting(app, each) for each in asked_first]
    return Screen(settings, title=_(shown.title), actions=[share])


def _changed(rules: HouseRules, fields: Iterable[str]) -> list[str]:
    return [field for field in fields if getattr(rules, field) != getattr(ASSUMED, field)]


def _store(app: UmbralApp, field: str, value: object, *, merges: bool = True) -> None:
    rules = app.campaign.house_rules.but(**{field: value})
    merge = ("house rule", field) if merges else None
    app.edit(lambda campaign: campaign.but(house_rules=rules), merge)


def _overview(app: UmbralApp) -> list[Child]:
    rules = app.campaign.house_rules

    def row(key: str, topic: Topic) -> Child:
        count = len(_changed(rules, (setting.field for setting in topic.settings)))
        changed = ngettext("{count} changed", "{count} changed", count).format(count=count)
        mark = note(changed, Tone.ACCENT) if count else note(_("assumed"))
        button = list_row(_(topic.title), on_tap=app.opener(house_rules, key), trailing=mark)
        return replace(button, caption=mark.text, key=key)

    reset = Button(
        _("Reset all to what is assumed"),
        lambda: app.edit(lambda campaign: campaign.but(house_rules=ASSUMED)),
        look=Look.RAISED,
        why_not="" if _changed(rules, HouseRules.model_fields) else _("nothing is changed"),
    )
    why = _(
        "Where the rules are silent, the app has to assume. "
        "Change what your table plays differently."
    )
    scope = note(_("House rules hold for every character of this campaign."))
    return [note(why), *(row(key, topic) for key, topic in TOPICS.items()), scope, reset]


def _setting(app: UmbralApp, setting: Setting) -> Child:
    field, title = setting.field, _(setting.title)
    rules = app.campaign.house_rules
    changed = bool(_changed(rules, [field]))
    mark = _("changed") if changed else _("assumed")
    status = Span(f"\n{mark}", Style.SMALL, Tone.ACCENT if changed else Tone.MUTED)
    reset = link(
        _("reset"),
        partial(_store, app, field, getattr(ASSUMED, field), merges=False),
        _("Reset: {what}").format(what=title),
    )
    store = partial(_store, app, field, merges=field not in _LISTS)
    return Column(
        [
            Row(
                [Text(title, Style.STRONG, then=(status,), grow=1), changed and reset], key="title"
            ),
            *setting.editor(app, getattr(rules, field), store),
            note(_(setting.why)),
        ],
        padding=(0, 6),
        key=field,
    )
