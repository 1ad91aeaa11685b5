"""Made-up support tickets, each for one of four teams. Run it to write the test set anew."""

import json
import random
from itertools import product
from pathlib import Path

PROBLEMS = {
    "billing": [
        "I was charged twice",
        "my invoice shows the wrong amount",
        "I need a refund of my last payment",
        "there is a fee on my bill that I do not know",
        "my card was charged after I cancelled",
    ],
    "shipping": [
        "my parcel has not arrived",
        "the courier went to the wrong address",
        "the tracking number shows no delivery",
        "my package was left out in the rain",
        "the delivery is a week late",
    ],
    "login": [
        "I forgot my password",
        "I am locked out of my account",
        "the sign-in code never comes",
        "my username is not accepted",
        "the password reset link has expired",
    ],
    "hardware": [
        "the screen is cracked",
        "the battery does not charge",
        "the fan makes a loud noise",
        "a key fell off the keyboard",
        "the device gets very hot",
    ],
}
OPENINGS = ["Hello,", "Help:", "Hi there,", "Sadly,", "Since Monday", "Once again"]
CLOSINGS = ["", " Thanks.", " Please hurry.", " What now?"]


def split():
    """The training tickets and the test tickets, which have none in common."""
    tickets = [
        {"input": f"{opening} {problem}.{closing}", "target": team}
        for team, problems in PROBLEMS.items()
        for problem, opening, closing in product(problems, OPENINGS, CLOSINGS)
    ]
    random.Random(0).shuffle(tickets)
    return tickets[120:], tickets[:120]


if __name__ == "__main__":
    lines = (json.dumps(ticket) + "\n" for ticket in split()[1])
    Path(__file__).with_name("tickets.jsonl").write_text("".join(lines))
