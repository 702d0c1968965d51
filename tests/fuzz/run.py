"""Fuzz one parser, guided by coverage. Needs `pip install atheris`.

An input that fails, or that takes longer than the limit, is written to the current folder.
"""

import argparse
import sys
import tempfile
from pathlib import Path

NAMES = ("tables", "rule_files", "saves", "typed_text", "line_protocol")
HANG = 20  # seconds, under instrumentation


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
        limits = [f"-max_total_time={arguments.seconds}", f"-timeout={HANG}", "-max_len=2000"]
        atheris.Setup([sys.argv[0], corpus, *limits], TARGETS[arguments.target])
        atheris.Fuzz()


if __name__ == "__main__":
    main()
