"""Environments that hold the declared dependencies and nothing else, made without the network."""

import os
import venv
from importlib import metadata
from pathlib import Path
from shutil import copy2, copytree
from subprocess import check_output

from packaging.requirements import Requirement

from native.stage import name_of

# What would let a program under test reach the checkout or the developer's own data.
CLEAN = {
    name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "FLET"))
}


def needed_by(requirements):
    """The installed distributions that `requirements` pull in, by name."""
    found, waiting = {}, [(Requirement(text), "") for text in requirements]
    while waiting:
        requirement, extra = waiting.pop()
        if requirement.marker and not requirement.marker.evaluate({"extra": extra}):
            continue
        installed = found[name_of(requirement.name)] = metadata.distribution(requirement.name)
        for text in installed.requires or ():
            waiting += [(Requirement(text), extra) for extra in requirement.extras or [""]]
    return found


def environment_with(requirements, folder):
    """Make a virtual environment that borrows our copies of `requirements`; return its Python."""
    venv.create(folder, symlinks=os.name == "posix")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    ask = "import sysconfig; print(sysconfig.get_path('purelib'))"
    site = Path(check_output([python, "-c", ask], text=True).strip())
    for installed in needed_by(requirements).values():
        for name in {file.parts[0] for file in installed.files} - {"..", "__pycache__"}:
            source = Path(installed.locate_file(name))
            if os.name == "posix":
                (site / name).symlink_to(source)
            else:
                (copytree if source.is_dir() else copy2)(source, site / name)
    return python
