"""What callers do, with the result read, beside epitran and espeak-ng on the same text.

Each timing is made in a new process. The modules and the model have been loaded by one call on
other text, so no card, word or sound of the test is cached when the clock starts. A peer only
transcribes each card or text of a call, which is the least that a tool built on it would do.
"""

import argparse
import gc
import io
import lzma
import sys
import tempfile
import time
import warnings
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from judging import read_rows, split
from measure import (
    FOLDER,
    compile_package,
    existing_file,
    in_new_process,
    monosyllables,
    print_table,
    shuffled_pairs,
)
from peers import MISSING, PEERS

import phonoludic
from phonoludic.cli.commands import run_command

PEER_CALLS = 3_000  # a peer keeps no cache, so a sample gives its rate
SLICES = 10  # the contenders take turns, so that a slow spell of the machine hits them all


class Work(NamedTuple):
    """`run` does one of the slices of `calls` calls; `texts` holds the texts of some or all."""

    run: Callable[[int], object]
    calls: int
    texts: Sequence[Sequence[str]]


def slice_of(items: Sequence, number: int) -> Sequence:
    return items[len(items) * number // SLICES : len(items) * (number + 1) // SLICES]


def each(call: Callable[..., object], arguments: Sequence[Sequence[str]]) -> Work:
    def run(number: int) -> None:
        for one in slice_of(arguments, number):
            call(*one)

    return Work(run, len(arguments), arguments)


def bare_answers() -> Work:
    match, pairs = phonoludic.match, shuffled_pairs(300)

    def run(number: int) -> int:
        return sum(match(first, second).accepted for first, second in slice_of(pairs, number))

    return Work(run, len(pairs), pairs)


def whole_answers(count: int) -> Work:
    match, pairs = phonoludic.match, shuffled_pairs(300)[:count]
    return each(lambda first, second: match(first, second).to_dict(), pairs)


def new_cards() -> Work:
    match, cards = phonoludic.match, [card.upper() for card in monosyllables(3000)]
    pairs = list(zip(cards[::2], cards[1::2], strict=True))
    return each(lambda first, second: match(first, second).words, pairs)


def accepted_words() -> dict[tuple[str, ...], str]:
    return {found.cards: found.words[0].spelling for found in phonoludic.pairs(monosyllables(300))}


def right_claims(words: dict[tuple[str, ...], str]) -> Work:
    match, pairs = phonoludic.match, [pair for pair in shuffled_pairs(300) if pair in words]
    return each(lambda first, second: match(first, second, word=words[first, second]).words, pairs)


def all_pairs(*, read: bool) -> Work:
    cards = monosyllables(3000)

    def run(number: int) -> None:
        for found in phonoludic.pairs(cards) if number == SLICES // 2 else ():
            _ = found.words if read else found.cards

    return Work(run, len(cards) * (len(cards) - 1), shuffled_pairs(300))


def texts_of(path: Path) -> list[str]:
    with lzma.open(path, "rt", encoding="utf-8") as file:
        return [line.partition("=")[2].strip() for line in file if line.startswith("# text =")]


def sentences(path: Path) -> Work:
    return each(phonoludic.to_ipa, [(text,) for text in texts_of(path)])


def sentences_together(call: Callable[[str], object], path: Path) -> Work:
    texts = texts_of(path)

    def run(number: int) -> None:
        if number == SLICES // 2:
            call("\n".join(texts))

    return Work(run, len(texts), [(text,) for text in texts])


def through_a_file(text: str) -> None:
    """Run the command in this process, so that its start is not timed."""
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(io.StringIO()):
        Path(folder, "text.txt").write_text(text, encoding="utf-8")
        with redirect_stderr(sys.stdout):
            status = run_command(["ipa", "--file", str(Path(folder, "text.txt"))])
    assert status == 0, "a line was refused"


def short_answers() -> Work:
    judge = phonoludic.judge
    rows = [(row["answer"], row["wordplay"], row["original"]) for part in split() for row in part]
    return each(lambda answer, pun, original: judge(answer, pun, original=original).to_dict(), rows)


def phone_answers() -> Work:
    def call(answer: str, wordplay: str, original: str | None = None) -> object:
        return phonoludic.judge(answer, wordplay, original=original).to_dict()

    rows = read_rows(FOLDER.parent / "tests" / "cases" / "answers_on_phones.tsv")
    typed = ([*row.values()][:3] for row in rows if not row["spoken"])
    return each(call, [[text for text in texts if text] for texts in typed])


def seconds_a_call(make: Callable[[], Work]) -> dict[str, float]:
    """Time phonoludic, then each peer that is installed."""
    warnings.simplefilter("ignore", UnicodeWarning)
    phonoludic.match("zut", "zouk").to_dict()
    phonoludic.to_ipa("Zorglubix a 12 ans, et ses poules couvent.")
    phonoludic.judge("zorglubi", "zorglub x", original="zorglub y").to_dict()
    through_a_file("Zut alors")
    work = make()
    sample = work.texts[:PEER_CALLS]
    contenders = {"phonoludic": work} | {
        name: each(partial(transcribe_all, transcribe), sample)
        for name, load in PEERS.items()
        if (transcribe := load())
    }
    gc.freeze()  # or our collections would also go through all that the peers have loaded
    times = dict.fromkeys(contenders, 0.0)
    for number in range(SLICES):
        for name, (run, calls, _) in contenders.items():
            start = time.process_time()
            run(number)
            times[name] += (time.process_time() - start) / calls
    return times


def transcribe_all(transcribe: Callable[[str], str], *texts: str) -> None:
    for text in texts:
        transcribe(text)


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "sentences", type=existing_file, nargs="?", help="a .conllu.xz file, for to_ipa"
    )
    parser.add_argument("--only", metavar="TEXT", default="", help="the rows whose name has this")
    parser.add_argument("--rounds", type=int, default=5, help="the median of this many is kept")
    arguments = parser.parse_args()
    compile_package()
    tasks = {
        "match, the whole answer": partial(whole_answers, 90_000),
        "match, the first 10,000 whole answers": partial(whole_answers, 10_000),
        "match, the words of new cards": new_cards,
        "match, a right claim": partial(right_claims, accepted_words()),
        "match, a bare yes or no": bare_answers,
        "pairs of 3,000 cards": partial(all_pairs, read=False),
        "pairs of 3,000 cards, words read": partial(all_pairs, read=True),
        "judge, short answers": short_answers,
        "judge, answers on phones": phone_answers,
    }
    if arguments.sentences:
        tasks["to_ipa, a sentence a call"] = partial(sentences, arguments.sentences)
        for name, call in (("one text", phonoludic.to_ipa), ("--file", through_a_file)):
            tasks[f"to_ipa, {name}"] = partial(sentences_together, call, arguments.sentences)
    rows = []
    for name, make in tasks.items():
        if arguments.only in name:
            rounds = [in_new_process(seconds_a_call, make) for _ in range(arguments.rounds)]
            usual = {who: median(times[who] for times in rounds) for who in rounds[0]}
            ratios = [
                f"{median(times[peer] / times['phonoludic'] for times in rounds):.3g}"
                if peer in usual
                else MISSING[peer]
                for peer in PEERS
            ]
            rows.append((name, f"{usual['phonoludic'] * 1e6:,.1f}", *ratios))
    print_table(("", "µs a call", *(f"× the speed of {peer}" for peer in PEERS)), rows)


if __name__ == "__main__":
    main()
