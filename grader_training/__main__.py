"""Retrain the grader's weights: python -m grader_training [NAME ...]"""

import argparse
import time
from random import Random

from . import reader, refusals, verifier
from .fitting import fit, write

NETWORKS = {
    "refusals": (refusals.examples, refusals.SETTINGS),
    "matches": (verifier.matches, verifier.MATCHES),
    "mentions": (verifier.mere_mentions, verifier.MENTIONS),
    "reader": (reader.examples, reader.SETTINGS),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NETWORKS))
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - NETWORKS.keys():
        parser.error(f"there is no network {unknown.pop()}")
    for name in arguments.names or NETWORKS:
        started, (make_examples, settings) = time.monotonic(), NETWORKS[name]
        examples = make_examples(Random(arguments.seed))
        kept = write(name, *fit(examples, seed=arguments.seed, **settings))
        seconds = time.monotonic() - started
        print(f"{name}: {len(examples):,} examples, {kept:,} features, {seconds:.0f} s")


if __name__ == "__main__":
    main()
