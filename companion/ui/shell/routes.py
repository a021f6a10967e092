"""The back button of a browser or of Android, and links into the app."""

import flet as ft

from companion.ui.data.links import IMPORT_ROUTE
from companion.ui.shell.controller import Controller


class Routes:
    def __init__(self, page: ft.Page, controller: Controller) -> None:
        self._page = page
        self._controller = controller
        self._back_is_caught = False
        self._link = self._opened_by_link = ""
        page.on_route_change = self._route_changed
        view = page.views[0]
        view.can_pop, view.on_confirm_pop = False, self._pop_requested

    def follow(self, route: str) -> None:
        """Open what a link to the app asks for."""
        if route.startswith(IMPORT_ROUTE):
            from companion.ui.data.receive import follow_link

            app = self._controller.app
            # The link is now the step of the history that the back button returns to.
            self._link, self._back_is_caught = route, False
            self._controller.handle(lambda: follow_link(app, route))
            self._opened_by_link = app.place

    async def catch_back(self) -> None:
        """Under a panel, add a step to the browser's history for its back button to take."""
        app = self._controller.app
        # Not for what a link opened: a client that is still starting goes back to its first
        # route by itself, which would look like the back button and close the preview.
        opened_by_tap = app.panels and app.place != self._opened_by_link
        if opened_by_tap and self._page.web and not self._back_is_caught:
            self._back_is_caught = True
            await self._page.push_route("/panel")

    def forget_history(self) -> None:
        self._back_is_caught = False

    def _route_changed(self, event: ft.RouteChangeEvent) -> None:
        if event.route in ("", "/", self._link) and self._back_is_caught:
            self._back_is_caught = False
            self._controller.back()
        else:
            self.follow(event.route)

    async def _pop_requested(self) -> None:
        leaves = not self._controller.app.panels
        self._controller.back()
        await self._page.views[0].confirm_pop(leaves)
