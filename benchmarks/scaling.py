"""Each function at its usual size and at ten times that, beside epitran on the same input.

Epitran's task is the least that a tool built on it would do: transcribe every text or card given.
"""

import random
import tempfile
import time
from pathlib import Path

from measure import in_new_process, monosyllables, print_table, run_cold, shuffled_pairs
from peers import MISSING, epitran

from phonoludic import compare_accents, judge, match, pairs, splits, to_ipa

SENTENCE = "Le 14 juillet, les enfants ont vu un grand oiseau s'envoler au-dessus du couvent ;"
WORDS = ["marron", "plateau", "cinéma", "bonheur", "chocolat", "citron", "orage", "papillon"]
PEER_SAMPLE = 20_000
ROUNDS = 3


def prose(length: int) -> str:
    """Return text in which a fixed sentence alternates with random words, one in fifty invented."""
    chance, words = random.Random(length), monosyllables(3000)
    text = ""
    while len(text) < length:
        invented = "".join(chance.choices(words, k=3))
        text += f"{SENTENCE} {' '.join(chance.choices(words, k=35))} {invented}. "
    return text[:length]


def text_task(length: int):
    text = prose(length)
    return lambda: to_ipa(text), text.split(), len(text.split())


def judge_task(length: int):
    rest = " ".join(monosyllables(300))[: length - 14].rpartition(" ")[0]
    texts = [f"{rest} victor {last}" for last in ("ubleau", "hublot", "hugo")]
    return lambda: judge(texts[0], texts[1], original=texts[2]), texts, 3


def first_seen_task(count: int):
    cards = monosyllables(count + 2)[2:]
    return lambda: [*map(match, cards[::2], cards[1::2])], cards, count


def words_task(count: int):
    sample = shuffled_pairs(300)[:count]
    return lambda: [match(*pair).words for pair in sample], monosyllables(300), 2 * count


def pairs_task(count: int):
    cards = monosyllables(count)
    return lambda: sum(1 for _ in pairs(cards)), monosyllables(300), 2 * count * (count - 1)


def splits_task(limit: int):
    return lambda: [splits(word, limit=limit) for word in WORDS], WORDS, len(WORDS)


TASKS = [
    ("match, first-seen cards", "cards", first_seen_task, 300),
    ("match, reading .words", "pairs", words_task, 9_000),
    ("to_ipa", "characters", text_task, 10_000),
    ("judge", "characters", judge_task, 100),
    ("pairs", "cards", pairs_task, 300),
    ("splits of 8 words", "results each", splits_task, 20),
]


def timed(task, size: int) -> tuple[float, float | None]:
    """Return our seconds and epitran's, which are scaled up from a sample on the large tasks."""
    judge("le 2 blorf", "a b", original="c")  # loads the modules and the model, but no card
    match("de", "la")
    work, texts, count = task(size)
    start = time.perf_counter()
    work()
    ours = time.perf_counter() - start
    if not (peer := epitran()):
        return ours, None
    sample = (texts * PEER_SAMPLE)[: min(max(count, 300), PEER_SAMPLE)]
    start = time.perf_counter()
    for text in sample:
        peer(text)
    return ours, (time.perf_counter() - start) / len(sample) * count


def file_memory(rows: int) -> tuple[float, float]:
    """Return the seconds and the peak megabytes of `match --file`."""
    sample = shuffled_pairs(1000)[:rows]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "pairs.csv")
        path.write_text("".join(f"{first},{second}\n" for first, second in sample), "utf-8")
        return run_cold("-m", "phonoludic", "match", "--file", str(path))


def main() -> None:
    """Print the tables."""
    rows = []
    for name, unit, task, usual in TASKS:
        for size in (usual, 10 * usual):
            rounds = [in_new_process(timed, task, size) for _ in range(ROUNDS)]
            ours, theirs = (
                min(times) if all(times) else None for times in zip(*rounds, strict=True)
            )
            ratio = f"{theirs / ours:.3g}" if theirs else MISSING["epitran"]
            rows.append((name, f"{size:,} {unit}", f"{ours * 1e3:.1f}", ratio))
    print_table(("", "size", "ms", "× epitran's rate"), rows)
    start = time.perf_counter()
    count = sum(1 for _ in compare_accents("standard", "midi"))
    print(f"standard against midi: {count:,} pairs in {time.perf_counter() - start:.1f} s\n")
    costs = {rows: file_memory(rows) for rows in (100_000, 1_000_000)}
    table = [
        (f"{rows:,} rows", f"{seconds:.0f}", f"{peak:.0f}")
        for rows, (seconds, peak) in costs.items()
    ]
    print_table(("match --file", "s", "MB"), table)


if __name__ == "__main__":
    main()
