from companion.rules.model import Frozen
from companion.storage.serialising import to_json


def test_a_model_that_was_only_read_inside_another_can_be_written_alone():
    class Inner(Frozen):
        number: int

    class Outer(Frozen):
        inner: Inner

    inner = Outer.model_validate({"inner": {"number": 3}}).inner
    assert to_json({"entries": [inner]}) == b'{"entries":[{"number":3}]}'
