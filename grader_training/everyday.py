"""Our own business replies, one file for each domain, under cases/everyday/."""

from pathlib import Path

from .phrases import cases

# Written apart from the others. Nothing is trained or tuned on them, and their misses are not read.
TEST_DOMAINS = ("events", "insurance", "utilities")
_FILES = Path(__file__).with_name("cases").glob("everyday/*.yaml")
DOMAINS = tuple(sorted(path.stem for path in _FILES if path.stem not in TEST_DOMAINS))


def replies(domain):
    """Each as its entry, its text, its answer, and the values that it only mentions."""
    for entry in cases(f"everyday/{domain}"):
        for text, answer, decoys in entry["replies"]:
            yield entry, text, answer, decoys


def labelled(domain):
    """Each reply against its own answer, and against each of its first two decoys."""
    for entry, text, answer, decoys in replies(domain):
        row = {"id": domain, "question": entry["question"], "response": text, "answer": answer}
        # As in a suite, the kind is inferred from the target.
        row |= {"kind": "label" if "labels" in entry else None, "choices": entry.get("labels")}
        if entry["kind"] == "boolean" and answer:
            decoys = ["no" if answer == "yes" else "yes"]
        if answer is not None:
            yield {**row, "target": answer, "label": True}
        for decoy in decoys[:2]:
            yield {**row, "target": decoy, "label": False}
