"""Count which classes of words follow each other, for ranking puns."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from phonoludic.build.tagged_text import treebank
from phonoludic.g2p.phrase.categories import CATEGORIES
from phonoludic.g2p.phrase.tokenizer import tokenize
from phonoludic.g2p.tokens import Joint
from phonoludic.lexicon.store import SHIPPED
from phonoludic.resources import resource_path
from phonoludic.wordplay.syntax import CLOSED, EDGE

_FREQUENT = 40  # uses, for a small word to be a class of its own
_HEADING = """\
# How often a class of words is followed by each other. A class is a category of the tagger, a
# frequent small word, or "." for a pause. Written by: python -m phonoludic.build count-pairs
# Counted in the treebanks that data/lexique/NOTICE.md credits (CC BY-SA 4.0).
"""


def write_class_pairs(treebanks: list[Path]) -> None:
    """Rewrite the table from some CoNLL-U files."""
    words = [word for path in treebanks for word in _words(path)]
    uses = Counter(word for word, category in words if category in CLOSED)
    classes = [
        word if category in CLOSED and uses[word] >= _FREQUENT else category
        for word, category in words
    ]
    followers: dict[str, Counter[str]] = defaultdict(Counter)
    for (one, other), (first, second) in zip(pairwise(words), pairwise(classes), strict=True):
        if first and second and one != other:  # speakers repeat a word when they hesitate
            followers[first][second] += 1
    lines = [
        "\t".join([first, *(f"{second} {count}" for second, count in sorted(counts.items()))])
        for first, counts in sorted(followers.items())
    ]
    target = Path(resource_path("wordplay/class_pairs.tsv"))
    target.write_text(_HEADING + "\n".join(lines) + "\n", encoding="utf-8")


def _words(path: Path) -> Iterator[tuple[str, str]]:
    """Yield each word with its category, or with "" where the treebank leaves it in doubt."""
    for text, labels in treebank(path):
        for token in tokenize(text, SHIPPED)[0]:
            if token.joint is Joint.PAUSE:
                yield EDGE, EDGE
            word = token.text.lower() + "'" * text.startswith("'", token.start + len(token.text))
            names = [CATEGORIES[at].name for at in sorted(labels.get(token.start, ()))]
            # Spoken nouns and adjectives have no number, but most plurals show it.
            if len(names) == 2 and names[1].endswith(".plural"):
                names = [names[word.endswith(("s", "x"))]]
            yield word, names[0] if len(names) == 1 else ""
