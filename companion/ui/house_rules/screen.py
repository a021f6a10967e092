"""The list of topics, and the settings of one."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from companion.rules.edits import set_changed, set_fields
from companion.rules.model import Frozen
from companion.ui.engine.app import AnyApp
from companion.ui.house_rules.settings import Setting, Topic, Topics, by_field
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.i18n import _, ngettext
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Column, Row
from companion.ui.kit.lists import link, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import Style, Tone

_PATH = ("house_rules",)


def settings_screen(app: AnyApp, topics: Topics, asked: str | None) -> Screen:
    """All topics, or one: by its id, or by the name of a rule that it holds."""
    share = icon_button(icon(Icon.SHARE), _("Share the house rules"), partial(_share, app))
    holding = (it for it in topics.values() if any(each.field == asked for each in it.settings))
    shown = topics.get(asked or "") or next(holding, None)
    if shown is None:
        return Screen(_overview(app, topics), title=_("House rules"), actions=[share])
    asked_first = sorted(shown.settings, key=lambda setting: setting.field != asked)
    settings = [_setting(app, each) for each in asked_first]
    return Screen(settings, title=_(shown.title), actions=[share])


def _share(app: AnyApp) -> None:
    from companion.ui.data.share import share_house_rules

    app.open(share_house_rules)


def _assumed(app: AnyApp) -> Frozen:
    return type(app.session.campaign.house_rules)()


def _changed(app: AnyApp, fields: Iterable[str]) -> list[str]:
    rules, assumed = app.campaign.house_rules, _assumed(app)
    return [field for field in fields if getattr(rules, field) != getattr(assumed, field)]


def _overview(app: AnyApp, topics: Topics) -> list[Child]:
    def row(key: str, topic: Topic) -> Child:
        count = len(_changed(app, (setting.field for setting in topic.settings)))
        changed = ngettext("{count} changed", "{count} changed", count).format(count=count)
        mark = note(changed, Tone.ACCENT) if count else None
        opens = app.opener(app.screens.house_rules, key)
        button = list_row(_(topic.title), on_tap=opens, trailing=mark)
        return replace(button, caption=mark.text if mark else "", key=key)

    reset = Button(
        _("Reset all to what is assumed"),
        partial(app.do, set_changed(_PATH, app.campaign.house_rules, _assumed(app))),
        look=Look.RAISED,
        why_not="" if _changed(app, by_field(topics)) else _("nothing is changed"),
    )
    why = _(
        "Where the rules are silent, the app has to assume. "
        "Change what your table plays differently."
    )
    scope = note(_("House rules hold for every character of this campaign."))
    return [note(why), *(row(key, topic) for key, topic in topics.items()), scope, reset]


def _setting(app: AnyApp, setting: Setting) -> Child:
    field, title = setting.field, _(setting.title)
    changed = bool(_changed(app, [field]))
    mark = _("changed") if changed else _("assumed")
    status = Span(f"\n{mark}", Style.SMALL, Tone.ACCENT if changed else Tone.MUTED)
    back = set_fields(_PATH, **{field: getattr(_assumed(app), field)})
    reset = link(_("reset"), partial(app.do, back), _("Reset: {what}").format(what=title))

    def store(value: object) -> None:
        merge = ("house rule", field) if setting.merges else None
        app.do(set_fields(_PATH, **{field: value}), merge=merge)

    return Column(
        [
            Row(
                [Text(title, Style.STRONG, then=(status,), grow=1), changed and reset], key="title"
            ),
            *setting.editor(app, getattr(app.campaign.house_rules, field), store),
            note(_(setting.why)),
        ],
        padding=(0, 6),
        key=field,
    )
