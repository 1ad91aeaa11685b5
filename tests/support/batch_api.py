"""OpenAI's Files and Batch API, written from its specification. Replies come from the script."""

import json
import threading
import time
from collections import Counter
from email import message_from_bytes

from .server import Call, Raw, failure, said

_ENDPOINTS = ("/v1/chat/completions", "/v1/completions", "/v1/responses")
_EXPIRED = {"code": "batch_expired", "message": "This request could not be executed in time."}


class BatchApi:
    def __init__(self, server):
        self.server, server.batch_api = server, self
        self.files, self.batches = {}, {}
        self.may_end = threading.Event()
        self.may_end.set()
        # A batch's number, from 0, and its requests give its last status and how many were run.
        self.ending = lambda number, requests: ("completed", len(requests))
        self.errors = []  # of a batch that has failed
        self.interfere = lambda method, path, answer: answer
        self._attempts, self._lock = Counter(), threading.Lock()

    @property
    def sizes(self):
        return [len(self.files[b["input_file_id"]].splitlines()) for b in self.batches.values()]

    def serve(self, method, path, headers, data):
        with self._lock:
            return self.interfere(method, path, self._route(method, path, headers, data))

    def _route(self, method, path, headers, data):
        match method, path.partition("?")[0].split("/")[2:]:
            case "POST", ["files"]:
                return self._upload(headers, data)
            case "POST", ["batches"]:
                return self._create(json.loads(data))
            case "GET", ["batches"]:
                return Raw(body={"object": "list", "data": list(self.batches.values())[::-1]})
            case "GET", ["batches", name] if name in self.batches:
                return Raw(body=self._advanced(self.batches[name]))
            case "GET", ["files", name, "content"] if name in self.files:
                return Raw(body=self.files[name], headers={"Content-Type": "application/jsonl"})
        return failure(404, "No such thing.")

    def _upload(self, headers, data):
        form = message_from_bytes(f"Content-Type: {headers['content-type']}\n\n".encode() + data)
        parts = {p.get_param("name", header="content-disposition"): p for p in form.get_payload()}
        if parts["purpose"].get_payload() != "batch":
            return failure(400, "Invalid purpose.")
        if not parts["file"].get_filename().endswith(".jsonl"):
            return failure(400, "Invalid file format for Batch API. Must be .jsonl")
        return Raw(body={"id": self._stored(parts["file"].get_payload(decode=True))})

    def _stored(self, content):
        name = f"file-{len(self.files)}"
        self.files[name] = content
        return name

    def _create(self, asked):
        requests = list(map(json.loads, self.files[asked["input_file_id"]].splitlines()))
        names = {request["custom_id"] for request in requests}
        is_valid = (
            asked["completion_window"] == "24h"
            and asked["endpoint"] in _ENDPOINTS
            and len(names) == len(requests)
            and max(map(len, names)) <= 64
            and all((r["method"], r["url"]) == ("POST", asked["endpoint"]) for r in requests)
        )
        if not is_valid:
            return failure(400, "Invalid batch.")
        name = f"batch_{len(self.batches)}"
        self.batches[name] = {"id": name, "object": "batch", "status": "validating", **asked}
        return Raw(body=self.batches[name])

    def _advanced(self, batch):
        if batch["status"] == "validating":
            batch["status"] = "in_progress"
        elif batch["status"] == "in_progress" and self.may_end.is_set():
            self._end(batch)
        return batch

    def _end(self, batch):
        requests = list(map(json.loads, self.files[batch["input_file_id"]].splitlines()))
        batch["status"], count = self.ending(list(self.batches).index(batch["id"]), requests)
        if batch["status"] == "failed":
            batch["errors"] = {"object": "list", "data": self.errors}
            return
        lines = {"output_file_id": [], "error_file_id": []}
        for at, request in enumerate(requests):
            line = {"custom_id": request["custom_id"], "response": None, "error": _EXPIRED}
            if at < count:
                line |= {"response": self._answer(request), "error": None}
            is_good = at < count and line["response"]["status_code"] == 200
            lines["output_file_id" if is_good else "error_file_id"].append(line)
        for key, its in lines.items():  # their order is not promised
            text = "".join(json.dumps(line) + "\n" for line in reversed(its))
            batch[key] = self._stored(text.encode()) if its else None

    def _answer(self, request):
        call = Call(request["url"], request["body"], {}, time.monotonic(), 0)
        self._attempts[str(call.prompt)] += 1
        call.attempt = self._attempts[str(call.prompt)]
        self.server.calls.append(call)
        result = self.server.script(call)
        raw = said(result) if isinstance(result, str) else result
        identifier = f"req_{len(self.server.calls)}"
        return {"status_code": raw.status, "request_id": identifier, "body": raw.body}
