"""Load the `llmgrade_*` hooks of a project's conftest files, as pytest would."""

import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from .. import hooks
from ..suites.names import ROOT_FILES


def load_conftest_hooks(folder: Path) -> None:
    """Looks from `folder` up to the project's root, or else to the working directory."""
    chain = [folder.resolve(), *folder.resolve().parents]
    roots = [at for at, place in enumerate(chain) if any((place / m).exists() for m in ROOT_FILES)]
    top = roots[0] if roots else chain.index(Path.cwd()) if Path.cwd() in chain else 0
    for place in reversed(chain[: top + 1]):
        path = place / "conftest.py"
        if path.is_file() and b"llmgrade_" in path.read_bytes():
            spec = spec_from_file_location(f"conftest_{len(place.parts)}", path)
            assert spec
            assert spec.loader
            sys.modules[spec.name] = module = module_from_spec(spec)
            sys.path.insert(0, str(place))
            spec.loader.exec_module(module)
            hooks.register(module)
