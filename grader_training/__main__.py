"""Retrain the grader's weights: python -m grader_training [NAME ...]"""

import argparse
import time
from random import Random

from .everyday import DOMAINS
from .fitting import fit, write
from .networks import NETWORKS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NETWORKS))
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - NETWORKS.keys():
        parser.error(f"there is no network {unknown.pop()}")
    for name in arguments.names or NETWORKS:
        started, recipe, random = time.monotonic(), NETWORKS[name], Random(arguments.seed)
        examples = recipe.examples(random)
        examples += [each for domain in DOMAINS for each in recipe.of_domain(domain, random)]
        kept = write(name, fit(examples, seed=arguments.seed, **recipe.settings))
        seconds = time.monotonic() - started
        print(f"{name}: {len(examples):,} examples, {kept:,} features, {seconds:.0f} s")


if __name__ == "__main__":
    main()
