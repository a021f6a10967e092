"""What a browser's page knows of the device, and Flet does not (launch/page/platform.js)."""

from companion.rules.model import Frozen


class Platform(Frozen):
    """The defaults fit most browsers, and every package."""

    ios: bool = False
    """Any browser on an iPhone or iPad: they are all Safari inside."""
    standalone: bool = False
    """On iOS, started from the home screen's icon."""
    vibrates: bool = True
    stays_awake: bool = True
    insets: tuple[int, int, int, int] = (0, 0, 0, 0)
    """What a notch or the home indicator covers: left, top, right and bottom."""

    @property
    def is_safari_tab(self) -> bool:
        """Its storage is not the icon's, and Safari clears it after a week unused."""
        return self.ios and not self.standalone
