"""Notices that stay above every screen until they are dealt with."""

from collections.abc import Sequence

from companion.ui.data.banners import data_banner
from companion.ui.device.offline import offline_banner
from companion.ui.engine.app import AnyApp
from companion.ui.kit.base import Child


def banners(app: AnyApp) -> Sequence[Child]:
    return [data_banner(app) or offline_banner(app)]
