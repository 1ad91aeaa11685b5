"""Give every item an id that survives reordering the file."""

from collections import Counter
from dataclasses import replace

from ..errors import InputError
from ..records.format import digest
from ..types import Item


def with_ids(items: list[Item], places: list[str]) -> list[Item]:
    # The target is left out where it can be, so that correcting a label keeps the id.
    stems = [item.id or digest(item.asked)[:10] for item in items]
    uses = Counter(stems)
    first_place: dict[str, str] = {}
    copies: Counter[str] = Counter()
    named = []
    for item, stem, place in zip(items, stems, places, strict=True):
        if item.id and item.id in first_place:
            raise InputError(
                f'{place}: the id "{item.id}" is also at {first_place[item.id]}. Change one.'
            )
        first_place[stem] = place
        if not item.id:
            name = stem if uses[stem] == 1 else f"{stem}-{digest([item.target, item.tags])[:4]}"
            copies[name] += 1
            item = replace(item, id=name if copies[name] == 1 else f"{name}-{copies[name]}")
        named.append(item)
    return named


def sample(items: list[Item], limit: int | None, seed: int) -> list[Item]:
    """A seeded sample in the file's order, spread evenly over the tasks.

    A larger limit keeps the items of a smaller one.
    """
    if limit is None or limit >= len(items):
        return items
    taken: Counter[str] = Counter()
    rounds = {}
    for item in sorted(items, key=lambda item: digest([seed, item.id])):
        rounds[item.id] = taken[item.task]
        taken[item.task] += 1
    drawn = set(sorted(rounds, key=rounds.__getitem__)[:limit])
    return [item for item in items if item.id in drawn]
