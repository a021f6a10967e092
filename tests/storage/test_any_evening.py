"""Whatever happens in an evening of either game can be saved, exported and read back."""

from tempfile import TemporaryDirectory

from hypothesis import settings

from companion.play.transfer import pack
from companion.storage.exporting import to_code, to_file
from companion.storage.folder import FolderStore
from companion.storage.importing import read
from tests.rules.gilde import test_any_evening as gilde
from tests.rules.umbral import test_any_evening as umbral
from tests.storage.support import unfolded


class Exported:
    def teardown(self):
        if not hasattr(self, "session"):
            return
        record = self.session.record
        with TemporaryDirectory() as folder, FolderStore(folder) as store:
            store.save(record)
            assert FolderStore(folder, read_only=True).load(record.id) == record
        parcel = pack(self.session.library, record)
        assert unfolded(read(to_code(parcel))) == unfolded(parcel)
        assert to_file(read(to_file(parcel))) == to_file(parcel)


class UmbralEvening(Exported, umbral.Evening):
    pass


class GildeEvening(Exported, gilde.Evening):
    pass


TestUmbral, TestGilde = UmbralEvening.TestCase, GildeEvening.TestCase
TestUmbral.settings = TestGilde.settings = settings(max_examples=15, stateful_step_count=30)
