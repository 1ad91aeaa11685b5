"""A gated run with something of everything in its report."""

import json
import re

from .server import failure, said

LONG = "a_task_with_a_name_that_is_much_too_long_for_any_narrow_column_of_a_table"
CLASSES = ("billing", "delivery", "technical support")
LETTERS = {
    ".": "So the answer is {right}.",
    "w": "So the answer is {wrong}.",
    "f": "I'd say {right}.",
}


def write_report(project, *options):
    """Of the 150 tickets, the candidate loses 20 on `correct`, gains 5, and has 3 errors."""
    tickets = [
        {
            "id": f"t{n}",
            "input": f"ticket <{n}>",
            "target": CLASSES[n % 3],
            "part": (LONG, "b")[n % 2],
        }
        | {"tags": ["urgent"] * (n % 5 == 0)}
        for n in range(150)
    ]
    project.write_rows("tickets.jsonl", tickets)
    keys = "dataset: tickets.jsonl\nfields: {task: part}\nsubmit: answer_is"
    project.write("tickets.llm.yaml", f"{keys}\nlabels: {list(CLASSES)}")
    orders = [{"input": f"order <{n}>", "target": {"city": "Oslo", "count": n}} for n in range(8)]
    project.write_rows("orders.jsonl", orders)
    project.write(
        "orders.llm.yaml",
        "dataset: orders.jsonl\nkind: json\nchecks: {short: {not_contains: Sure}}",
    )
    _serve(project, "w" * 5 + "." * 145, has_faults=False)
    project.run("--llm-save=base.jsonl", "--tb=no", *options)
    _serve(project, "." * 5 + "w" * 18 + "tt" + "f" * 12 + "eee" + "." * 110, has_faults=True)
    rules = "--llm-max-drop=correct=2%,recall/*=5%", "--llm-min=submitted=0.99"
    return project.run(
        "--llm-baseline=base.jsonl", "--llm-html=report.html", "--tb=no", *rules, *options
    )


def _serve(project, letters, *, has_faults):
    def script(call):
        kind, number = re.search(r"(ticket|order) <(\d+)>", call.prompt).groups()
        n = int(number)
        if kind == "order":
            faults = {0: {"count": 99}, 1: {"count": 98}, 2: {"note": "x"}} if has_faults else {}
            document = json.dumps({"city": "Oslo", "count": n} | faults.get(n, {}))
            return "Sure: " * (has_faults and n == 7) + document
        if letters[n] in "te":
            return (
                failure(400, "maximum context length")
                if letters[n] == "e"
                else said("Hm", "length")
            )
        answer = LETTERS[letters[n]].format(right=CLASSES[n % 3], wrong=CLASSES[(n + 1) % 3])
        return f"<think>{'Let me see. ' * 400}</think>{answer}"

    project.server.script = script
