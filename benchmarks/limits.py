"""Run the largest inputs that the manual allows, on a terminal.

For each: the time that it takes, and the longest that the terminal shows nothing new.
"""

import argparse
import os
import random
import sys
import tempfile
import time
from pathlib import Path

import pexpect
from measure import monosyllables, print_table

from phonoludic.g2p.user_words import MAX_WORDS
from phonoludic.games.deconnaissance.deck import MAX_RIDDLES
from phonoludic.judging.judge import MAX_PHRASE
from phonoludic.matching.pairs import MAX_DECK
from phonoludic.text.typed import MAX_TEXT, MAX_WORD_LENGTH


def invented(count: int, syllables: int = 4) -> list[str]:
    """Return different words that no dictionary has."""
    chance = random.Random(syllables)
    words: dict[str, None] = {}
    while len(words) < count:
        parts = (chance.choice("bdfgklmnprtvz") + chance.choice("aiou") for _ in range(syllables))
        words["".join(parts)] = None
    return list(words)


def cases() -> dict[str, tuple[str, str]]:
    """Return each case's command, in which FILE stands for its input, and that input."""
    common = monosyllables(MAX_DECK)
    cards = "\n".join(common + invented(MAX_DECK - len(common), 3))
    text = " ".join(invented(MAX_TEXT // 8))
    phrases = [text[at : at + MAX_PHRASE] for at in (0, 9, 18 * MAX_PHRASE)]
    riddles = (f"Mer;À bord;Cosette;Victor {word};Victor Hugo" for word in invented(MAX_RIDDLES))
    return {
        "A text of unknown words": ("ipa --file FILE", text[:MAX_TEXT]),
        "A text of the longest unknown words": (
            "ipa --file FILE",
            " ".join(invented(MAX_TEXT // MAX_WORD_LENGTH, MAX_WORD_LENGTH // 2))[:MAX_TEXT],
        ),
        "A text of numbers": ("ipa --file FILE", " ".join(map(str, range(10**8, 10**8 + 9_999)))),
        "An answer, a wordplay and an original": ("judge --file FILE", "\t".join(phrases)),
        "Pairs": ("pairs --file FILE", cards),
        "Pairs, in the accent midi, as JSON": ("pairs --accent midi --json --file FILE", cards),
        "A list of new words": ("match CHAT MOU --words FILE", "\n".join(invented(MAX_WORDS))),
        "A deck of riddles": ("play deconnaissance --humans 0 --deck FILE", "\n".join(riddles)),
    }


def watched(arguments: list[str]) -> tuple[float, float]:
    """Run the command on a terminal, and return its seconds and its longest silence."""
    start = last = time.perf_counter()
    silence = 0.0
    child = pexpect.spawn(sys.executable, ["-m", "phonoludic", *arguments], timeout=None)
    ended = False
    while not ended:
        try:
            child.read_nonblocking(1 << 16)
        except pexpect.EOF:
            ended = True
        now = time.perf_counter()
        silence, last = max(silence, now - last), now
    child.close()
    if child.exitstatus not in (0, 1):
        raise RuntimeError(f"{arguments} ended with status {child.exitstatus}")
    return last - start, silence


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="run the cases with these words")
    only = parser.parse_args().only
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "input.txt"
        for name, (command, content) in cases().items():
            if only in name:
                path.write_text(content, encoding="utf-8")
                words = [os.fspath(path) if word == "FILE" else word for word in command.split()]
                rows.append([name, *(f"{seconds:.1f}" for seconds in watched(words))])
    print_table(["The largest allowed", "Seconds", "Longest silence"], rows)


if __name__ == "__main__":
    main()
