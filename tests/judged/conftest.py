import json
import re

import pytest


def fenced(prompt, name):
    return re.search(rf"<({name}-\w{{6}})>\n(.*?)\n</\1>", prompt, re.DOTALL)[2]


class Scene:
    """A model `m`, and judges that are functions of their prompt, all on one server."""

    def __init__(self, project):
        self.project, self.judges = project, {}
        self.reply = lambda n: "Hello."
        project.server.script = self._script

    def _script(self, call):
        if call.body["model"] == "m":
            return self.reply(int(re.search(r"#(\d+)", call.prompt)[1]))
        said = self.judges[call.body["model"]](call.prompt)
        return json.dumps(said) if isinstance(said, dict) else said

    def suite(self, keys, count=1, **columns):
        rows = [{"id": f"q{n}", "input": f"Ticket #{n}", **columns} for n in range(count)]
        self.project.write_rows("items.jsonl", rows)
        self.project.write("s.llm.yaml", f"dataset: items.jsonl\n{keys}\n")

    def options(self, judge="j"):
        specs = ";".join(f"openai:{name}" for name in judge.split())
        return [f"--llm-judge={specs}", f"--llm-judge-base-url={self.project.server.url}"]

    def run(self, *arguments, judge="j"):
        return self.project.run(*(self.options(judge) if judge else ()), *arguments)

    @property
    def asked(self):
        return [call.prompt for call in self.project.server.calls if call.body["model"] != "m"]

    @property
    def group(self):
        return self.project.summary["groups"][-1]

    def checks(self, item="q0"):
        return {check["name"]: check for check in self.project.trials()[item]["checks"]}


@pytest.fixture
def scene(project):
    return Scene(project)
