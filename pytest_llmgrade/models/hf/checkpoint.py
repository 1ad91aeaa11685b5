"""Find a model's files, on disk or on the hub, and fingerprint them."""

import hashlib
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from httpx2 import HTTPError
from huggingface_hub import hf_hub_download, model_info, snapshot_download
from tqdm import tqdm

from ...errors import InputError

_SMALL_FILES = ("*.json", "*.jinja", "*.model", "*.tiktoken", "merges.txt", "vocab.txt", "*.py")
# No model loads these, and a mirror may list them without holding them.
_TRAINING_LOGS = ("*results.json", "trainer_state.json")
_WEIGHTS = ("model*.safetensors", "adapter_model.safetensors")
_OLD_WEIGHTS = ("pytorch_model*.bin", "adapter_model.bin")
# Besides the weights, these decide what the model receives and says.
_BEHAVIOUR = ("config.json", "adapter_config.json", "generation_config.json", "*token*", "*.jinja")


class _LateBar(tqdm):  # type: ignore[misc]
    """Shown only on a terminal, and only for a download that takes a while."""

    def __init__(self, *args: Any, **options: Any) -> None:
        options.pop("name", None)
        super().__init__(*args, **options | {"delay": 1, "disable": None})


@dataclass(frozen=True)
class Checkpoint:
    base: Path
    adapter: Path | None = None

    @property
    def tokenizer_folder(self) -> Path:
        own = self.adapter and (self.adapter / "tokenizer_config.json").is_file()
        return self.adapter if self.adapter and own else self.base

    def fingerprint(self) -> dict[str, str]:
        folders = [self.base, *([self.adapter] if self.adapter else [])]
        return {
            "weights": _hash_files(folders, (*_WEIGHTS, *_OLD_WEIGHTS)),
            "configuration": _hash_files(folders, _BEHAVIOUR),
        }


def find_checkpoint(name: str, revision: str | None, *, weights: bool) -> Checkpoint:
    """Without `weights`, a hub model's large files are not downloaded."""
    folder = _folder(name, revision, weights)
    adapter_config = folder / "adapter_config.json"
    if adapter_config.is_file():
        try:
            config = json.loads(adapter_config.read_bytes())
            base_name = str(config["base_model_name_or_path"] or "")
        except (ValueError, KeyError, TypeError):
            base_name = ""
        if not base_name:
            raise InputError(f'{adapter_config}: set "base_model_name_or_path" to the base model.')
        return Checkpoint(_folder(base_name, config.get("revision"), weights), folder)
    if not (folder / "config.json").is_file():
        inner = sorted(path.parent.name for path in folder.glob("*/*config.json"))
        remedy = f"Did you mean {folder / inner[-1]}?" if inner else "Use save_pretrained's folder."
        raise InputError(f"{name} has no config.json or adapter_config.json. {remedy}")
    return Checkpoint(folder)


def _folder(name: str, revision: str | None, weights: bool) -> Path:
    path = Path(name).expanduser()
    if path.is_dir():
        return path
    if not re.fullmatch(r"\w[\w.-]*(/[\w.-]+)?", name) or path.exists():
        raise InputError(f"{name} is no folder. Give a checkpoint's folder, or a name on the hub.")

    try:
        folder = _download(name, revision, (*_SMALL_FILES, *(_WEIGHTS if weights else ())))
        if weights and not _matching(folder, _WEIGHTS):
            folder = _download(name, revision, _OLD_WEIGHTS)
    except (OSError, ValueError) as error:
        cause = error.__cause__ or error  # the hub's own wording blames the network for any fault
        reason = next(iter(str(cause).strip().splitlines()), type(cause).__name__)
        raise InputError(
            f"{name} is no folder here, and the Hugging Face hub did not give it: {reason}\n"
            "  Check the name and the network. For a private or gated model, run: hf auth login"
        ) from None
    return folder


def _download(name: str, revision: str | None, patterns: tuple[str, ...]) -> Path:
    """File by file, as transformers does: some mirrors lack the listing that a snapshot needs."""
    try:
        listed = [file.rfilename for file in model_info(name, revision=revision).siblings or ()]
    except (OSError, HTTPError):  # with no hub, a snapshot takes what is cached or says why not
        listed = []
    ignored = ["*/*", *_TRAINING_LOGS]
    wanted = [file for file in listed if _matches(file, patterns) and not _matches(file, ignored)]
    paths = [hf_hub_download(name, file, revision=revision, tqdm_class=_LateBar) for file in wanted]
    if paths:
        return Path(paths[0]).parent
    return Path(
        snapshot_download(
            name, revision=revision, allow_patterns=list(patterns), ignore_patterns=ignored
        )
    )


def _matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)


def _matching(folder: Path, patterns: tuple[str, ...]) -> list[Path]:
    return sorted(
        path for path in folder.iterdir() if path.is_file() and _matches(path.name, patterns)
    )


def _hash_files(folders: list[Path], patterns: tuple[str, ...]) -> str:
    hashes = [_sha256(path) for folder in folders for path in _matching(folder, patterns)]
    return hashlib.sha256("".join(hashes).encode()).hexdigest()[:32]


def _sha256(path: Path) -> str:
    # The hub's cache names a large file after its hash, which saves reading gigabytes.
    stored = path.resolve()
    if stored.parent.name == "blobs" and re.fullmatch(r"[0-9a-f]{64}", stored.name):
        return stored.name
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
