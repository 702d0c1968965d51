"""Word error rates beside epitran and espeak-ng, on test sets given as paths.

A test set has a word and its IPA on each line, separated by a tab, with "|" between accepted
readings. `--held-out` measures the model alone, on the words that it was not trained on.
"""

import argparse
import re
import warnings
from pathlib import Path

from measure import existing_file, print_table, seconds_each
from peers import MISSING, PEERS, without_marks

from phonoludic import to_ipa

_LOOSE = str.maketrans("ɑɛɔœjwɥ", "aeoøiuy", "ə")


def exact(ipa: str) -> str:
    """Return only the phonemes."""
    return without_marks(ipa).replace("g", "ɡ").replace("r", "ʁ").replace("ʀ", "ʁ")


def loose(ipa: str) -> str:
    """Set aside what no game hears: mid vowels, glides, schwas and doubled sounds."""
    merged = exact(ipa).replace("œ̃", "ɛ̃").replace("ɲ", "nj").translate(_LOOSE)
    sounds = re.findall(".\u0303?", merged)
    return "".join(s for s, before in zip(sounds, ["", *sounds], strict=False) if s != before)


def error_rates(answers: list[str], accepted: list[list[str]]) -> str:
    """Return the percentage of wrong words, exact then loose."""
    rates = [
        sum(
            compare(answer) not in map(compare, readings)
            for answer, readings in zip(answers, accepted, strict=True)
        )
        / len(answers)
        for compare in (exact, loose)
    ]
    return " / ".join(f"{100 * rate:.1f}" for rate in rates)


def parts(name: str, words: dict[str, list[str]]) -> dict[str, dict[str, list[str]]]:
    """Split a set into words and names, if it has both."""
    names = {word: readings for word, readings in words.items() if word[0].isupper()}
    if len(names) < len(words) / 20:
        return {name: words}
    others = {word: readings for word, readings in words.items() if word not in names}
    return {f"{name}, words": others, f"{name}, names": names}


def read_set(path: Path) -> dict[str, list[str]]:
    """Return each word's accepted readings."""
    words: dict[str, list[str]] = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        word, ipa = line.split("\t")[:2]
        if (word, ipa) != ("word", "ipa"):
            words.setdefault(word, []).extend(ipa.split("|"))
    return words


def held_out() -> None:
    """Print the model's error on its held-out words."""
    from phonoludic.build.training_set import training_split
    from phonoludic.g2p.predict import predicted
    from phonoludic.phonology.phonemes import printed

    words: dict[str, list[str]] = {}
    for example in training_split(Path(__file__).parent.parent / "data" / "lexique", 1)[1]:
        words.setdefault(example.spelling, []).append(printed(example.form, example.spelling))
    rows = []
    for name, part in parts("held out", words).items():
        answers = [found[0].ipa if found else "" for found in predicted(list(part))]
        rows.append([name, len(part), error_rates(answers, list(part.values()))])
    print_table(["exact / loose, %", "words", "the model"], rows)
    sample = list(words)[::20]
    print(f"one unknown word: {seconds_each(lambda word: predicted([word]), sample) * 1e3:.1f} ms")


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", type=existing_file, nargs="*")
    parser.add_argument("--held-out", action="store_true")
    arguments = parser.parse_args()
    if not arguments.sets and not arguments.held_out:
        parser.error("give a test set, or --held-out")
    warnings.simplefilter("ignore", UnicodeWarning)
    if arguments.sets:
        peers = {name: load() for name, load in PEERS.items()}
        systems = {"phonoludic": to_ipa} | {name: peer for name, peer in peers.items() if peer}
        rows = [
            [name, len(part)]
            + [error_rates([*map(system, part)], [*part.values()]) for system in systems.values()]
            for path in arguments.sets
            for name, part in parts(path.stem, read_set(path)).items()
        ]
        print_table(["exact / loose, %", "words", *systems], rows)
        for name in peers.keys() - systems.keys():
            print(MISSING[name])
    if arguments.held_out:
        held_out()


if __name__ == "__main__":
    main()
