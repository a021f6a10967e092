"""What a camera would see of another phone's screen, as a film for Chromium's fake one."""

from io import BytesIO

import zxingcpp
from PIL import Image, ImageFilter

FRAME = (1280, 720)
TABLE = 70
"""The grey around the phone."""
POOR = {"height": 620, "turn": 14, "lean": 0.07, "blur": 0.9}
"""The code is less than half as high as the frame, at three to four pixels a dot."""


def screen_of(phone):
    return Image.open(BytesIO(phone.page.screenshot())).convert("L")


def text_in(picture):
    """By a decoder of the tests' own."""
    (found,) = zxingcpp.read_barcodes(picture)
    return found.text


def seen(screen, height=FRAME[1], turn=0, lean=0, blur=0):
    """`lean` tips its top away. No screen films as pure black and white."""
    screen = screen.point(lambda level: 35 + level * 185 // 255)
    width, whole = screen.size
    top, margin = 1 + 2 * lean, lean * width
    equations = (top, margin / whole, -margin, 0, top, 0, 0, (top - 1) / whole)
    smooth = {"resample": Image.Resampling.BICUBIC, "fillcolor": TABLE}
    screen = screen.transform(screen.size, Image.Transform.PERSPECTIVE, equations, **smooth)
    screen = screen.resize((width * height // whole, height), Image.Resampling.LANCZOS)
    screen = screen.rotate(turn, expand=True, **smooth)
    frame = Image.new("L", FRAME, TABLE)
    frame.paste(screen, ((FRAME[0] - screen.width) // 2, (FRAME[1] - screen.height) // 2))
    return frame.filter(ImageFilter.GaussianBlur(blur))


class FakeCamera:
    """Chromium opens the film anew each time that a page asks for the camera, and loops it."""

    def __init__(self, film):
        self.film = film
        self.flags = [
            "--use-fake-device-for-media-stream",
            f"--use-file-for-fake-video-capture={film}",
        ]
        self.point_at(Image.new("L", (360, 640)))

    def point_at(self, *screens, **view):
        """Each is in sight for 0.4 s, as the parts of a series are."""
        no_colour = b"\x80" * (FRAME[0] * FRAME[1] // 2)
        frames = (b"FRAME\n" + seen(each, **view).tobytes() + no_colour for each in screens)
        header = b"YUV4MPEG2 W%d H%d F10:1 Ip A1:1 C420jpeg\n" % FRAME
        self.film.write_bytes(header + b"".join(frame * 4 for frame in frames))
