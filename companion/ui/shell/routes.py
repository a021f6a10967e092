"""The back button of a browser or of Android, and links into the app."""

import flet as ft

from companion.ui.data.links import IMPORT_ROUTE
from companion.ui.shell.controller import Controller


class Routes:
    def __init__(self, page: ft.Page, controller: Controller) -> None:
        self._page = page
        self._controller = controller
        self._back_is_caught = False
        page.on_route_change = self._route_changed
        view = page.views[0]
        view.can_pop, view.on_confirm_pop = False, self._pop_requested

    def follow(self, route: str) -> None:
        """Open what a link to the app asks for."""
        if route.startswith(IMPORT_ROUTE):
            from companion.ui.data.receive import follow_link

            app = self._controller.app
            # The step that `catch_back` adds also takes the code out of the address.
            self._back_is_caught = False
            self._controller.handle(lambda: follow_link(app, route))

    async def catch_back(self) -> None:
        """Under a panel, add a step to the browser's history for its back button to take."""
        if self._controller.app.panels and self._page.web and not self._back_is_caught:
            self._back_is_caught = True
            await self._page.push_route("/panel")

    def forget_history(self) -> None:
        self._back_is_caught = False

    def _route_changed(self, event: ft.RouteChangeEvent) -> None:
        if event.route in ("", "/") and self._back_is_caught:
            self._back_is_caught = False
            self._controller.back()
        else:
            self.follow(event.route)

    async def _pop_requested(self) -> None:
        leaves = not self._controller.app.panels
        self._controller.back()
        await self._page.views[0].confirm_pop(leaves)
