"""Scripted checkpoints on a numbered suite: one letter says what becomes of each item."""

import re

from .server import failure, said

REPLIES = {
    ".": "So the answer is True.",
    ",": "Surely. So the answer is True.",
    "w": "So the answer is False.",
    "f": "The result is True.",
    "x": "The result is False.",
    "t": said("First, let us consider what the", "length"),
    "u": "To nie jest fałsz, więc według danych jest to prawda.",
    "v": "To jest trudne pytanie, ale myślę, że to jest prawda.",
    "e": failure(400, "maximum context length"),
}


class Checkpoints:
    def __init__(self, project):
        self._project = project

    def serve(self, **models):
        """Each model has its letters, or a list of them, one for each time an item is asked."""
        asked = {}

        def script(call):
            key = call.body["model"], int(re.search(r"<(\d+)>", call.prompt)[1])
            asked[key] = asked.get(key, -1) + 1
            tries = models[key[0]] if isinstance(models[key[0]], list) else [models[key[0]]]
            return REPLIES[tries[asked[key] % len(tries)][key[1]]]

        self._project.server.script = script
        self._project.server.calls.clear()

    def baseline(self, letters, extra="", *options):
        self._project.numbered_suite(len(letters), extra)
        self.serve(m=letters)
        return self._project.run("--llm-save=base.jsonl", "--tb=no", *options)

    def candidate(self, letters, *options, baseline="base.jsonl"):
        self.serve(m=letters)
        return self._project.run(f"--llm-baseline={baseline}", "--tb=no", *options)

    @property
    def comparison(self):
        return self._project.summary["comparisons"][0]

    @property
    def split(self):
        return {name: round(part["value"], 6) for name, part in self.comparison["split"].items()}
