"""How well sentences are read, beside espeak-ng: homographs, hard rows, and the tagger alone.

A file of rows has a header, then a text, the stretch of IPA at stake and its kind on each line.
"""

import argparse
import re
import warnings
from collections import defaultdict
from pathlib import Path

from accuracy import loose
from measure import FOLDER, existing_file, print_table
from peers import MISSING, Transcriber, espeak
from rapidfuzz.distance import Levenshtein

from phonoludic import pronounce, to_ipa
from phonoludic.build.tagged_text import treebank
from phonoludic.g2p.lattice import read
from phonoludic.g2p.phrase.passage import Passage
from phonoludic.g2p.speech import speak
from phonoludic.lexicon.store import SHIPPED
from phonoludic.resources import commented_rows
from phonoludic.text.typed import tidy

ROWS = FOLDER / "sentences" / "rows.tsv"
HOMOGRAPHS = FOLDER / "sentences" / "homographs.tsv"


def percent(results: list[bool]) -> str:
    return f"{100 * sum(results) / len(results):.1f}%"


def distance(first: str, second: str) -> int:
    return Levenshtein.distance(loose(first), loose(second))


def our_reading(before: str, word: str, after: str) -> str:
    """Return the IPA of one word in its sentence, without a liaison."""
    speech = speak(before + word + after, SHIPPED, liaison=False)
    said = zip(speech.tokens, speech.entries, strict=True)
    return "".join(entry.ipa for token, entry in said if token.start <= len(before) < token.end)


def is_nearest(said: list[str], right: str, readings: set[str]) -> bool:
    """Tell whether some words hold one that is nearer to the right reading than to the other."""
    best = {one: min((distance(word, one) for word in said), default=0) for one in readings}
    return all(best[right] < best[other] for other in readings - {right})


def peer_words(peer: Transcriber, before: str, word: str, after: str) -> list[str]:
    """Return the word that a peer says at a place, less an elided word and a liaison."""
    words = peer(before + word + after).split()
    at = min(len(peer(before + word).split()), len(words)) - 1
    said = loose(words[at])
    said = said[1:] if before.endswith("'") else said
    return [
        said,
        *([said[:-1]] if said.endswith(("z", "t")) and re.match(" [aeiouyàéh]", after) else []),
    ]


def homographs(path: Path, peer: Transcriber | None) -> list[list[object]]:
    """Score each word by the nearer of its two readings, so that a peer's accent costs nothing."""
    rows = [(re.split(r"[\[\]]", tidy(text)), ipa) for text, ipa in commented_rows(str(path))]
    readings = defaultdict(set)
    for (_, word, _), ipa in rows:
        readings[word.lower()].add(ipa)
    results = defaultdict(lambda: ([], []))
    for parts, ipa in rows:
        own = readings[parts[1].lower()]
        is_common = is_nearest([pronounce(parts[1].lower())[0].ipa], ipa, own)
        for group in ("all", "the commoner reading" if is_common else "the rarer reading"):
            results[group][0].append(is_nearest([our_reading(*parts)], ipa, own))
            results[group][1].append(bool(peer) and is_nearest(peer_words(peer, *parts), ipa, own))
    return [
        [f"{len(readings)} homographs, {group}", len(ours), percent(ours), peer and percent(theirs)]
        for group, (ours, theirs) in sorted(results.items())
    ]


def holds(ipa: str, stretches: str) -> bool:
    """Tell whether a transcription has one of some stretches. "$" is its end."""
    return any(loose(stretch) in loose(ipa) + "$" for stretch in stretches.split("|"))


def hard_rows(path: Path, peer: Transcriber | None) -> list[object]:
    rows = commented_rows(str(path))[1:]
    scores = [
        speaker and percent([holds(speaker(text), stretches) for text, stretches, _ in rows])
        for speaker in (to_ipa, peer)
    ]
    return [path.name, len(rows), *scores]


def tagger(path: Path) -> None:
    """Print the share of a treebank's words that get their category, punctuation aside."""
    results = []
    for text, labels in treebank(path):
        tokens, readings, _ = read(text, SHIPPED)
        passage = Passage(text, tokens, readings, SHIPPED)
        starts = [token.start for token in tokens]
        results += [
            max(passage.possible(at), key=passage.odds(at).__getitem__) in labels[start]
            for at, start in enumerate(starts)
            if labels.get(start) and starts.count(start) == 1
        ]
    print(f"The tagger is right on {percent(results)} of {len(results):,} words of {path.name}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", type=existing_file, help="other files of rows")
    parser.add_argument("--treebank", type=existing_file, help="a CoNLL-U file to tag")
    arguments = parser.parse_args()
    warnings.simplefilter("ignore", UnicodeWarning)
    if not (peer := espeak()):
        print(MISSING["espeak-ng"])
    table = [
        *homographs(HOMOGRAPHS, peer),
        *(hard_rows(path, peer) for path in (ROWS, *arguments.rows)),
    ]
    print_table(["Test set", "Sentences", "phonoludic", "espeak-ng"], table)
    if arguments.treebank:
        tagger(arguments.treebank)


if __name__ == "__main__":
    main()
