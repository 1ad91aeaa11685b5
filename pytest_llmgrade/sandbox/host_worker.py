"""Run as a script by pool.py: gives each job a fresh instance of the WebAssembly interpreter.

An instance can do nothing but what the host offers, and it is offered no folder, no variable and
no network.
"""

import hashlib
import json
import os
import queue
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

import wasmtime
from wasmtime.component import Component, Linker

# Instructions are counted, not seconds, so that a busy machine gives the same verdict.
_FUEL = 60_000_000_000
_MEMORY = 512 * 2**20
_STACK = 2 * 2**20
_LONGEST_NOTE = 1000
_WORLD = "package llmgrade:sandbox; world tests { export run: func(job: string) -> string; }"


class Sandbox:
    def __init__(self, cache: Path) -> None:
        config = wasmtime.Config()
        config.consume_fuel = True
        config.max_wasm_stack = _STACK
        self._engine = wasmtime.Engine(config)
        self._linker = Linker(self._engine)
        self._linker.add_wasip2()
        guest = Path(__file__).with_name("guest_worker.py").read_bytes()
        versions = f"{version('wasmtime')} {version('componentize-py')}".encode()
        path = cache / f"sandbox-{hashlib.sha256(guest + versions).hexdigest()[:12]}.cwasm"
        try:
            self._component = Component.deserialize_file(self._engine, str(path))
        except wasmtime.WasmtimeError:  # it is missing, or was compiled for another processor
            self._component = Component(self._engine, _built(guest))
            with suppress(OSError):  # then it is built again next time
                cache.mkdir(parents=True, exist_ok=True)
                partial = path.with_suffix(f".{os.getpid()}")
                partial.write_bytes(self._component.serialize())
                partial.replace(path)

    def run(self, job: dict[str, Any]) -> dict[str, Any]:
        with wasmtime.Store(self._engine) as store:
            store.set_wasi(wasmtime.WasiConfig())
            store.set_limits(memory_size=_MEMORY)
            store.set_fuel(_FUEL)
            run = self._linker.instantiate(store, self._component).get_func(store, "run")
            assert run
            try:
                result = json.loads(run(store, json.dumps(job)))
            except (wasmtime.WasmtimeError, wasmtime.Trap) as trap:
                if store.get_fuel() == 0:
                    return {"held": False, "note": "the code ran past its time limit"}
                if "exit status" in str(trap) or "!os_abort" in str(trap):
                    return {"held": False, "note": "the code ended the process"}
                if crash := str(trap).partition("wasm trap: ")[2].strip():
                    return {"held": False, "note": f"the code crashed Python: {crash}"}
                raise
        held = result["held"]
        return {
            "held": held is True if held is not None else None,
            "note": str(result["note"])[:_LONGEST_NOTE],
        }


def _built(guest: bytes) -> bytes:
    """CPython with the guest already imported. None of the user's variables may end up in it."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "guest.py").write_bytes(guest)
        (folder / "tests.wit").write_text(_WORLD)
        start = "import sys, componentize_py; sys.exit(componentize_py.script())"
        kept = {
            name: os.environ[name] for name in ("SYSTEMROOT", "PYTHONPATH") if name in os.environ
        }
        done = subprocess.run(
            [
                sys.executable,
                "-c",
                start,
                "-d",
                "tests.wit",
                "-w",
                "tests",
                "componentize",
                "guest",
            ],
            cwd=folder,
            env=kept | {"VIRTUAL_ENV": scratch, "TMPDIR": scratch, "TEMP": scratch},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise RuntimeError(f"componentize-py failed: {done.stderr.strip()}")
        return (folder / "index.wasm").read_bytes()


def _serve(lines: queue.SimpleQueue[str]) -> None:
    sandbox = None
    while line := lines.get():
        question = json.loads(line)
        try:
            answer = sandbox.run(question) if sandbox else {}
            sandbox = sandbox or Sandbox(Path(question["cache"]))
        except Exception as error:
            answer = {"error": " ".join(str(error).split())[-300:]}
        print(json.dumps(answer), flush=True)


def _main() -> None:
    lines: queue.SimpleQueue[str] = queue.SimpleQueue()
    threading.stack_size(8 * _STACK)  # the guest's stack lies within it, on any system
    threading.Thread(target=_serve, args=(lines,)).start()
    for line in sys.stdin:
        lines.put(line)
    os._exit(0)  # whoever asked is gone, and a run that is under way must not outlive them


if __name__ == "__main__":
    _main()
