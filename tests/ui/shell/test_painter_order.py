from hypothesis import given
from hypothesis import strategies as st

from companion.ui.kit import theme
from companion.ui.kit.base import Room
from companion.ui.kit.field import Field
from companion.ui.kit.layout import Column
from companion.ui.kit.painter import Mount
from companion.ui.kit.text import Text

orders = st.lists(st.integers(0, 6), unique=True)


def keys(mount, children):
    return [control.key for control in mount.paint(Column(children), Room(360)).controls]


@given(orders, orders)
def test_flet_is_never_asked_to_move_a_control(first, second):
    mount = Mount("root", theme.DARK, None)
    before, after = (keys(mount, [Text("", key=n) for n in order]) for order in (first, second))
    assert [key for key in after if key in before] == [key for key in before if key in after]


def test_a_field_keeps_its_control_when_a_sibling_passes_it():
    mount, field = Mount("root", theme.DARK, None), Field("Name", "", print)
    key = keys(mount, [field, Text("")])[0]
    assert keys(mount, [Text(""), field])[1] == key
    assert keys(mount, [field, Text("")])[0] == key
