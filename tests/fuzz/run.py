"""Fuzz one parser, guided by coverage. Needs `pip install atheris`.

An input that fails, or that takes longer than the limit, is written to the current folder.
"""

import argparse
import json
import random
import sys
import tempfile
from pathlib import Path

NAMES = ("tables", "rule_files", "saves", "typed_text", "line_protocol")
HANG = 20  # seconds, under instrumentation


ODD_VALUES = (None, True, -1, 0, 1, 7, 10**30, 1.5, "", "é", "\ud800", [], {}, [[]], [0, 0])


def places_in(value):
    """Yield each container of a JSON value, with each of its keys."""
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places_in(value[key])


def mutate_json(content, max_size, seed):
    """Change one value of a save, since changed bytes are seldom still JSON."""
    import atheris

    chance = random.Random(seed)
    try:
        places = list(places_in(save := json.loads(content)))
    except (ValueError, RecursionError):
        places = []
    if not places or chance.random() < 0.2:
        return atheris.Mutate(content, max_size)
    (container, key), (other, other_key) = chance.choices(places, k=2)
    value = chance.choice([chance.choice(ODD_VALUES), other[other_key], chance.randrange(-2, 9)])
    if chance.random() < 0.15:
        del container[key]
    else:
        container[key] = json.loads(json.dumps(value))
    return json.dumps(save).encode()[:max_size]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=NAMES)
    parser.add_argument("--seconds", type=int, default=600)
    arguments = parser.parse_args()

    import atheris

    atheris.enabled_hooks.add("str")
    # The block stays open, since many modules are imported only when an input needs them.
    with (
        atheris.instrument_imports(include=["phonoludic"]),
        tempfile.TemporaryDirectory() as corpus,
    ):
        from targets import TARGETS, seeds_of

        for number, seed in enumerate(seeds_of(arguments.target)):
            TARGETS[arguments.target](seed)
            (Path(corpus) / str(number)).write_bytes(seed)
        limits = [f"-max_total_time={arguments.seconds}", f"-timeout={HANG}", "-max_len=4000"]
        mutator = {"custom_mutator": mutate_json} if arguments.target == "saves" else {}
        atheris.Setup([sys.argv[0], corpus, *limits], TARGETS[arguments.target], **mutator)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
