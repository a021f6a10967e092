"""The buttons that move time on."""

from collections.abc import Sequence
from functools import partial

from companion.rules.umbral.actions.time import BeginEpisode, BeginScene
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Grid
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.table import results  # noqa: F401  The wording of what is done here.


def time_buttons(app: UmbralApp) -> Sequence[Child]:
    campaign = app.campaign
    steps = (
        (_("New scene"), BeginScene(), _("now in scene {scene}")),
        (_("New episode"), BeginEpisode(), _("now in episode {episode}")),
    )
    buttons = [
        Button(
            label,
            partial(app.do, command, then=app.close_all),
            caption=now.format(scene=campaign.scene, episode=campaign.episode),
            look=Look.RAISED,
        )
        for label, command, now in steps
    ]
    return [Grid(buttons, key="time")]
