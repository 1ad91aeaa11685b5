"""A plugin with a benchmark, a kind of answer and a back end."""

import random
import re

from pytest_llmgrade import Item, Kind, Model, Reply

VALUES = {"XC": 90, "L": 50, "XL": 40, "X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}


def numeral(number):
    letters = ""
    for letter, value in VALUES.items():
        count, number = divmod(number, value)
        letters += letter * count
    return letters


class Roman(Kind):
    name = "roman"

    def parse(self, text, question):
        return text.upper() if re.fullmatch("[IVXLCDM]+", text.upper()) else None


class Abacus(Model):
    async def complete(self, request):
        number = int(re.search(r"\d+", request.plain_prompt())[0])
        return Reply(f"So the answer is {numeral(number).lower()}.")


def llmgrade_kinds():
    return [Roman()]


def llmgrade_model(spec):
    return Abacus() if spec.scheme == "abacus" else None


def llmgrade_benchmark(name, seed):
    if name != "roman":
        return None
    numbers = random.Random(seed).sample(range(1, 100), 20)
    items = [
        Item(f"n{n}", f"Write {n} in Roman numerals.", numeral(n), kind="roman") for n in numbers
    ]
    return {"items": items, "submit": "answer_is"}
