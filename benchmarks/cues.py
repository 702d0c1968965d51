"""How many sentences change when each cue of homographs.tsv is turned off, the others staying on.

No sentence was written for a cue: they are those of some treebanks, the Wiktionnaire's definitions
and the project's own, for training and for measuring. A change is counted whether it is for the
better or not; --show lists some.
"""

import argparse
import re
import tempfile
from collections import defaultdict
from pathlib import Path

from measure import existing_file, print_table
from reading import HOMOGRAPHS

from phonoludic.build.packages import DEFINITIONS, read_member
from phonoludic.build.tagged_text import definitions, treebank, written
from phonoludic.g2p.lattice import read
from phonoludic.g2p.phrase.context import Facts
from phonoludic.g2p.phrase.homographs import choose
from phonoludic.g2p.phrase.passage import Passage
from phonoludic.lexicon.inputs import TABLES_FOLDER
from phonoludic.lexicon.store import SHIPPED
from phonoludic.resources import commented_rows, resource_rows
from phonoludic.text.typed import tidy

CUES = "g2p/phrase/homographs.tsv"
MOST_DEFINITIONS = 2_500  # for each word: "est" and "plus" are in tens of thousands


def sentences(treebanks: list[Path], downloads: Path, words: set[str]) -> list[str]:
    """Return the sentences that have one of some words."""
    found = re.compile(rf"(?i)\b(?:{'|'.join(sorted(words))})\b").findall
    texts = [text for path in treebanks for text, _ in treebank(path)]
    texts += [text for text, _ in written(Path(TABLES_FOLDER, "sentences", "tagged.txt"))]
    texts += [re.sub(r"[\[\]]", "", tidy(row[0])) for row in commented_rows(str(HOMOGRAPHS))]
    by_word = defaultdict(list)
    for text in definitions(read_member(DEFINITIONS, "glosses.txt.gz", downloads)):
        for word in found(text):
            by_word[word.lower()].append(text)
    for own in by_word.values():
        texts += map(tidy, own[:: 1 + len(own) // MOST_DEFINITIONS])
    return sorted(filter(found, set(texts)))


def changes(texts: list[str], facts: Facts) -> dict[int, list[str]]:
    """Return the sentences that each line changes, by its place."""
    changed = defaultdict(list)
    places = {id(line.reason): at for at, line in enumerate(facts.lines)}
    without = [facts.without(line) for line in facts.lines]
    for text in texts:
        tokens, readings, _ = read(text, SHIPPED)
        passage = Passage(text, tokens, readings, SHIPPED)
        deciding = {places.get(id(reason)) for _, reason in choose(passage, facts)} - {None}
        said = [entry.ipa for entry in passage.entries]
        for at in deciding:
            passage.entries = [own[0] for own in readings]
            list(choose(passage, without[at]))
            if [entry.ipa for entry in passage.entries] != said:
                changed[at].append(text)
    return changed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebanks", nargs="*", type=existing_file, help="CoNLL-U files")
    parser.add_argument("--downloads", type=Path, help="a folder that keeps the definitions")
    parser.add_argument("--show", type=int, default=0, help="sentences to list for each cue")
    arguments = parser.parse_args()
    cues = [row for row in resource_rows(CUES) if not row[0].startswith("?")]
    words = {word for row in cues for word in row[0].split("|")}
    with tempfile.TemporaryDirectory() as scratch:
        texts = sentences(arguments.treebanks, arguments.downloads or Path(scratch), words)
    changed = changes(texts, Facts(CUES))
    rows = [
        (word, conditions[:50], len(changed[at]), " ¶ ".join(changed[at][: arguments.show]))
        for at, (word, conditions, *_) in enumerate(cues)
    ]
    print_table(["Word", "Conditions", "Sentences changed", ""], rows)
    least = min(len(changed[at]) for at in range(len(cues)))
    print(f"Each of {len(cues)} cues changes at least {least} of {len(texts):,} sentences.")


if __name__ == "__main__":
    main()
