"""How many real completions a second get both rewards, beside TRL's own `accuracy_reward`."""

import time

from data import replies
from trl.rewards import accuracy_reward

from pytest_llmgrade import rewards


def rate(count, *calls):
    started = time.perf_counter()
    for call in calls:
        call()
    return f"{count / (time.perf_counter() - started):,.0f} a second"


def main():
    rows = [row for row in replies("unlabelled") if row["kind"] != "math"]
    completions = [[{"role": "assistant", "content": row["response"]}] for row in rows]
    prompts = [[{"role": "user", "content": row["question"]}] for row in rows]
    targets = [str(row["target"]) for row in rows]
    submitted, correct = rewards("answer_is")
    correct(["It is 1, and so (A)."] * 2, target=[1, "(A)"])  # it loads the reader
    length = sum(len(row["response"]) for row in rows) / len(rows)
    print(f"{len(rows):,} completions of {length:,.0f} characters")
    columns = {"completions": completions, "prompts": prompts, "target": targets}
    columns["choices"] = [row["choices"] for row in rows]
    print("ours:", rate(len(rows), lambda: submitted(**columns), lambda: correct(**columns)))
    print("TRL's:", rate(len(rows), lambda: accuracy_reward(completions, targets)))


if __name__ == "__main__":
    main()
