"""Name a project's suites by all of its files, so that no name depends on what is selected."""

import os
import re
from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path

from .._util.files import file_stem
from ..errors import InputError
from . import is_suite_file
from .yaml_file import read_yaml

ROOT_FILES = ("pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg", ".git")

# These two are pytest's defaults.
_TEST_FILES = ("test_*.py", "*_test.py")
_SKIPPED = (".*", "*.egg", "_darcs", "build", "CVS", "dist", "node_modules", "venv", "{arch}")
_SUFFIXES = (".py", ".yaml", ".yml")
_MOST_FOLDERS = 2000  # the nearest ones. The root may be a whole home folder
_USES_A_MODEL = re.compile(rb"\bllm(?:_items)?\b")


def project_root(folder: Path) -> Path:
    chain = (folder, *folder.parents)
    return next((at for at in chain if any((at / name).exists() for name in ROOT_FILES)), folder)


def suite_names(
    root: Path,
    collected: Mapping[Path, str],
    test_files: Sequence[str] = _TEST_FILES,
    skipped: Sequence[str] = _SKIPPED,
) -> dict[Path, str]:
    """For the `collected` files, each with the name that it wants, and all others under `root`.

    Where two want one name, each gets as many of its folders as tell them apart.
    """
    wanted = dict(collected)
    known = {path.resolve() for path in collected}
    for path in files_under(root, skipped):
        is_test_file = path.suffix == ".py" and any(fnmatch(path.name, p) for p in test_files)
        if (is_test_file or is_suite_file(path.name)) and path.resolve() not in known:
            with suppress(OSError):
                if not is_test_file:
                    wanted[path] = _wanted_name(path)
                elif _USES_A_MODEL.search(path.read_bytes()):
                    wanted[path] = file_stem(path)
    names = dict(wanted)
    in_folder = Counter((path.parent, name) for path, name in wanted.items())
    for depth in range(1, max((len(path.parts) for path in wanted), default=0)):
        uses = Counter(names.values())
        for path in [path for path, name in names.items() if uses[name] > 1]:
            last = path.name if in_folder[path.parent, wanted[path]] > 1 else wanted[path]
            names[path] = "/".join([*path.parent.parts[-depth:], last])
    return names


def _wanted_name(path: Path) -> str:
    with suppress(InputError):  # it is reported if it is ever selected
        data = read_yaml(path).data if b"name" in path.read_bytes() else None
        if isinstance(data, dict) and data.get("name"):
            return str(data["name"])
    return file_stem(path)


def files_under(root: Path, skipped: Sequence[str] = _SKIPPED) -> Iterator[Path]:
    """Those of Python and YAML."""
    folders = deque([root])
    for _ in range(_MOST_FOLDERS):
        if not folders:
            return
        folder, inner, files = next(os.walk(folders.popleft()), ("", [], []))
        if "pyvenv.cfg" not in files or Path(folder) == root:
            yield from (Path(folder, n) for n in files if n.lower().endswith(_SUFFIXES))
            inner = sorted(name for name in inner if not any(fnmatch(name, p) for p in skipped))
            folders += (at for name in inner if not (at := Path(folder, name)).is_symlink())
