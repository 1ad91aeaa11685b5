"""What each network learns from."""

from collections.abc import Callable
from typing import NamedTuple

from . import reader, refusals, verifier


class Recipe(NamedTuple):
    examples: Callable
    settings: dict
    of_domain: Callable = lambda domain, random: []  # further examples, from everyday replies


NETWORKS = {
    "refusals": Recipe(refusals.examples, refusals.SETTINGS),
    "matches": Recipe(verifier.matches, verifier.MATCHES),
    "mentions": Recipe(verifier.mere_mentions, verifier.MENTIONS, verifier.everyday_mentions),
    "reader": Recipe(reader.examples, reader.SETTINGS, reader.everyday_examples),
}
