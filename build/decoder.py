"""Copy the QR decoder, zxing-wasm's reader, from npm into assets/scanner.

The result is committed: run this, with npm installed, after changing `PACKAGE` and `INTEGRITY`.
"""

import re
import subprocess
import sys
import tarfile
from base64 import b64encode
from hashlib import sha512
from pathlib import Path
from tempfile import TemporaryDirectory

from environment import ROOT

PACKAGE = "zxing-wasm@3.1.8"
INTEGRITY = (
    "FpxLK7/lfZrlnmqoRUZd+4qpVlYabsuPx6tRxzN7V/E9IwijQ1dOJSlJGHoA2Yc62hkdvzDD8+qjRPGUx+5j+g=="
)
"""What `npm view PACKAGE dist.integrity` prints after `sha512-`."""
FOLDER = ROOT / "assets" / "scanner"


def main() -> None:
    with TemporaryDirectory() as scratch:
        subprocess.run(["npm", "pack", "--silent", PACKAGE], cwd=scratch, check=True)
        (packed,) = Path(scratch).iterdir()
        if b64encode(sha512(packed.read_bytes()).digest()).decode() != INTEGRITY:
            sys.exit(f"{packed.name} does not have the pinned hash.")
        with tarfile.open(packed) as archive:

            def read(name: str) -> bytes:
                member = archive.extractfile(f"package/{name}")
                assert member, name
                return member.read()

            # As published, it fetches its WebAssembly from a CDN. Ours lies beside it.
            script, count = re.subn(
                rb"https://[^`]+/dist/\$\{[^}]+\}/", b"./", read("dist/iife/reader/index.js")
            )
            if count != 1:
                sys.exit("The script no longer names its WebAssembly as it did.")
            (FOLDER / "zxing_reader.js").write_bytes(script)
            (FOLDER / "zxing_reader.wasm").write_bytes(read("dist/reader/zxing_reader.wasm"))
            (FOLDER / "zxing-wasm-MIT.txt").write_bytes(read("LICENSE"))


if __name__ == "__main__":
    main()
