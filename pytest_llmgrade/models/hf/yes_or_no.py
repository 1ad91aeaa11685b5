"""The back end of the local judge: an encoder-decoder that gives the chance of "yes".

It runs in 8 bits on CTranslate2, for speed on a CPU.
"""

import math
import shutil
import tempfile
from functools import partial
from pathlib import Path

from ..._util.cache_folder import cache_folder
from ..._util.threads import Thread, named, on_a_thread_that_ends
from ...errors import InputError
from ...types import Reply, content_text
from ..base import Model
from ..request import Request

_ANSWERS = ("▁yes", "▁no")


class YesOrNoModel(Model):
    """Its reply is that chance, as a number. Nothing is generated, so one step is enough."""

    def __init__(self, name: str, revision: str) -> None:
        self._name, self._revision = name, revision
        self._thread = Thread()

    def identity(self) -> dict[str, object]:
        return {"fingerprint": {"name": self._name, "revision": self._revision, "dtype": "int8"}}

    def load(self) -> None:
        on_a_thread_that_ends(self._load)

    def _load(self) -> None:
        from ctranslate2 import Translator
        from tokenizers import Tokenizer

        folder = cache_folder() / "judge" / self._revision
        try:
            if not folder.exists():
                self._convert(folder)
            self._tokenizer = Tokenizer.from_str((folder / "tokenizer.json").read_text("utf-8"))
            self._translator = Translator(str(folder))
        except InputError:
            raise
        except Exception as error:  # tokenizers raises the bare class
            raise InputError(
                f"cannot load the local judge: {named(error)}\n"
                f"  Delete {folder}, or set LLMGRADE_CACHE to a folder with 1 GB free."
            ) from None
        self._tokenizer.encode_special_tokens = True  # "</s>" in a reply is only text

    def _convert(self, folder: Path) -> None:
        """Once on each machine. The folder appears whole or not at all."""
        import transformers
        from ctranslate2.converters import TransformersConverter

        from .checkpoint import find_checkpoint

        source = find_checkpoint(self._name, self._revision, weights=True).base
        folder.parent.mkdir(parents=True, exist_ok=True)
        transformers.utils.logging.disable_progress_bar()
        verbosity = transformers.utils.logging.get_verbosity()
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            converted = Path(scratch) / "model"
            transformers.utils.logging.set_verbosity_error()  # its warnings are for model authors
            try:
                TransformersConverter(str(source)).convert(str(converted), quantization="int8")
            finally:
                transformers.utils.logging.set_verbosity(verbosity)
            shutil.copy(source / "tokenizer.json", converted)
            if not folder.exists():  # another run may have been quicker
                converted.rename(folder)

    async def complete(self, request: Request) -> Reply:
        text = content_text(request.messages[-1]["content"])
        reply: Reply = await self._thread.run(partial(self._answer, text))
        return reply

    def _answer(self, text: str) -> Reply:
        import numpy

        tokens = self._tokenizer.encode(text).tokens
        [result] = self._translator.translate_batch(
            [tokens],
            beam_size=1,
            max_decoding_length=1,
            max_input_length=0,
            return_logits_vocab=True,
        )
        logits = numpy.array(result.logits[0][0])
        yes, no = (float(logits[self._tokenizer.token_to_id(word)]) for word in _ANSWERS)
        chance = 1 / (1 + math.exp(no - yes))
        return Reply(f"{chance:.3f}", prompt_tokens=len(tokens), completion_tokens=1)

    async def aclose(self) -> None:
        self._thread.stop()
