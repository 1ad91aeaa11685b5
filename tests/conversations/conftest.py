import re

import pytest


def remembering(turns=99, acknowledgement="Noted."):
    """A bot that sees only so many of the user's last messages."""

    def script(call):
        said = [m["content"] for m in call.body["messages"] if m["role"] == "user"]
        if "?" not in said[-1]:
            return acknowledgement
        numbers = re.findall(r"order (\d+)", " ".join(said[-turns:]))
        return f"So the answer is {numbers[-1]}." if numbers else "So the answer is 0."

    return script


@pytest.fixture
def orders(project, server):
    """Conversations of four turns, with a target in the second and the fourth."""

    def write(count=1, extra=""):
        rows = [
            {
                "id": f"c{n}",
                "turns": [
                    f"I placed order {4417 + n}.",
                    {"user": "What is my order number?", "target": 4417 + n},
                    "I live by the sea.",
                    {"user": "And the number again?", "target": 4417 + n},
                ],
            }
            for n in range(count)
        ]
        project.write_rows("orders.jsonl", rows)
        project.write("orders.llm.yaml", f"dataset: orders.jsonl\n{extra}\n")

    server.script = remembering()
    return write
