import re

import pytest


@pytest.fixture
def mixed(project):
    """60 items. Every third is wrong, and every fourth is out of format."""
    project.numbered_suite(60)

    def script(call):
        number = int(re.search(r"<(\d+)>", call.prompt)[1])
        answer = bool(number % 3)
        return f"So the answer is {answer}." if number % 4 else f"It is {answer}."

    project.server.script = script
    return project
