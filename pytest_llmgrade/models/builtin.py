"""The built-in back ends, added through the same hook that a third party uses."""

from importlib.util import find_spec
from pathlib import Path

from ..errors import InputError, missing_extra
from .base import Model
from .presets import PRESETS
from .spec import ModelSpec

SCHEMES = ("hf", "replay", "py", "app", *PRESETS)


def llmgrade_model(spec: ModelSpec) -> Model | None:
    if spec.scheme in PRESETS:
        from .server.model import ServerModel

        return ServerModel(spec)
    if spec.scheme == "hf":
        if not (find_spec("torch") and find_spec("transformers")):
            raise InputError(missing_extra(f"{spec.label}, for torch and transformers,", "local"))
        from .hf.model import LocalModel

        return LocalModel(spec)
    if spec.scheme == "py":
        from .._util.user_code import load_named
        from .function import FunctionModel

        return FunctionModel(load_named(spec.name, Path.cwd(), "function"), spec.settings)
    if spec.scheme == "app":
        from .applications import AppModel

        return AppModel()
    if spec.scheme == "replay":
        from .replay import ReplayModel

        return ReplayModel(spec)
    return None
