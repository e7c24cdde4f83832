"""Lists the files that a Python program reads, so that its output can be cached.

Python imports this module at start-up. The list is written at exit, as paths
ended by NUL, to the file that OIGO_READS names. It is not written if the
program starts another, whose reading cannot be seen from here.
"""

from __future__ import annotations

import atexit
import os
import sys

STARTS_A_PROGRAM = ("subprocess.", "os.system", "os.exec", "os.fork", "os.posix_spawn", "os.spawn")

read: set[str] = set()
is_complete: bool = True


def note(event: str, args: tuple[object, ...]) -> None:
    global is_complete
    if event.startswith(STARTS_A_PROGRAM):
        is_complete = False
    elif event == "open" and isinstance(args[0], (str, bytes, os.PathLike)):
        read.add(os.path.abspath(os.fsdecode(args[0])))


def write_list(path: str) -> None:
    # A module that has a .pyc is imported without its source being opened.
    for module in list(sys.modules.values()):
        source = getattr(module, "__file__", None)
        if isinstance(source, str):
            read.add(os.path.abspath(source))
    library = os.path.dirname(os.__file__) + os.sep
    own = sorted(name for name in read if not name.startswith(library))
    if is_complete:
        with open(path, "wb") as file:
            file.writelines(os.fsencode(name) + b"\0" for name in own)


if hasattr(sys, "addaudithook") and "OIGO_READS" in os.environ:
    sys.addaudithook(note)
    atexit.register(write_list, os.environ.pop("OIGO_READS"))
