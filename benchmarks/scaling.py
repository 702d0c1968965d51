"""The other functions, each at its usual size and at ten times that, beside epitran."""

import random
import time

from measure import monosyllables, print_table
from peers import MISSING, epitran

from phonoludic import to_ipa

SENTENCE = "Le 14 juillet, les enfants ont vu un grand oiseau s'envoler au-dessus du couvent ;"


def prose(length: int) -> str:
    """Return text in which a fixed sentence alternates with random words, one in fifty invented."""
    chance, words = random.Random(length), monosyllables(3000)
    text = ""
    while len(text) < length:
        invented = "".join(chance.choices(words, k=3))
        text += f"{SENTENCE} {' '.join(chance.choices(words, k=35))} {invented}. "
    return text[:length]


def seconds(work, *arguments) -> float:
    """Return the time of one call."""
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def main() -> None:
    """Print the table."""
    to_ipa(prose(500))
    peer = epitran()
    rows = []
    for length in (10_000, 100_000):
        text = prose(length)
        ours = seconds(to_ipa, text)
        ratio = (
            f"{seconds(lambda words: [*map(peer, words)], text.split()) / ours:.1f}" if peer else ""
        )
        rows.append(("to_ipa", f"{length:,} characters", f"{ours * 1e3:.0f}", ratio))
    print_table(("", "size", "ms", "× epitran's rate"), rows)
    if not peer:
        print(MISSING["epitran"])


if __name__ == "__main__":
    main()
