"""The sentences that the tagger learns from, each token with the categories that it may have."""

import gzip
import lzma
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from phonoludic.g2p.phrase.categories import CATEGORIES, categories_of, categories_with
from phonoludic.g2p.phrase.classes import word_class
from phonoludic.g2p.phrase.features import gaps, grammar_of, sentences
from phonoludic.g2p.phrase.tokenizer import tokenize
from phonoludic.g2p.pronouncer import ReadAs, pronouncer_for
from phonoludic.lexicon.store import SHIPPED
from phonoludic.resources import commented_rows
from phonoludic.text.typed import tidy

Label = frozenset[int]  # the categories that would be right; empty where nobody has said
_MARKED = re.compile(r"\[([^/\]]+)/([^\]]+)\]")
_NOUN = categories_with(frozenset({"noun.singular"}))
_ADJECTIVE = categories_with(frozenset({"adjective.singular"}))
_OF_A_CLAUSE = categories_with(frozenset({"verb.finite", "pronoun", "conjunction"}))
NOMINAL = categories_with(frozenset({"noun", "adjective", "name"}))


class Sentence(NamedTuple):
    """Words with their grammar, the gaps around them, and their labels."""

    words: list[tuple[str, str]]
    gaps: list[int]
    labels: list[Label]


@lru_cache(maxsize=500_000)
def _with_grammar(text: str) -> tuple[str, str]:
    return text, grammar_of(text, pronouncer_for(SHIPPED, ReadAs.TEXT).known(text) or ())


def labelled(text: str, labels: dict[int, Label]) -> Iterator[Sentence]:
    """Cut a text as at run time. `labels` go by the place in the text where a word starts."""
    tokens, _ = tokenize(text, SHIPPED)
    for span in sentences(text, tokens):
        own = tokens[span.start : span.stop]
        starts = [token.start for token in own]
        yield Sentence(
            [(token.text, "") if token.form else _with_grammar(token.text) for token in own],
            gaps(text, own),
            # The words that are said for one numeral share its start, and not its label.
            [
                labels.get(start, Label()) if starts.count(start) == 1 else Label()
                for start in starts
            ],
        )


def treebank(path: Path) -> Iterator[tuple[str, dict[int, Label]]]:
    """Yield each text of a Universal Dependencies treebank, with its labels."""
    with (lzma.open if path.suffix == ".xz" else open)(path, "rt", encoding="utf-8") as file:
        blocks = file.read().split("\n\n")
    for block in blocks:
        if heading := re.search("(?m)^# text = (.*)", block):
            text = tidy(heading[1])
            rows = [line.split("\t") for line in block.splitlines() if line[:1].isdigit()]
            yield text, dict(_placed(text, rows))


def _placed(text: str, rows: list[list[str]]) -> Iterator[tuple[int, Label]]:
    by_number = {row[0]: row for row in rows}
    cursor = inside = 0
    for number, form, *_ in rows:
        first, _, last = number.partition("-")
        if not first.isdigit() or int(first) <= inside:
            continue
        inside = int(last or first)  # "du" has the label of its first part, "de"
        form = tidy(form)
        if (start := text.find(form, cursor)) >= 0:
            cursor = start + len(form)
            yield start + (len(form) - len(form.lstrip("-"))), _label(*by_number[first][3:6:2])


def _label(tag: str, features: str) -> Label:
    """Return the categories of a tag that no feature rules out: spoken nouns have no number."""
    given = dict(feature.split("=") for feature in features.split("|") if "=" in feature)
    return Label(
        at
        for at, category in enumerate(CATEGORIES)
        if tag in category.universal_tags.split()
        and all(
            given.get(name, value) == value
            for name, value in (one.split("=") for one in category.universal_features.split())
        )
    )


def written(path: Path) -> Iterator[tuple[str, dict[int, Label]]]:
    """Yield each of the project's own sentences, in which some words are marked [word/tags]."""
    for (line,) in commented_rows(str(path)):
        text, labels = "", {}
        pieces = _MARKED.split(tidy(line))
        for before, word, tags in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=False):
            text += before
            labels[len(text)] = categories_with(frozenset(tags.split("|")))
            text += word
        yield text + pieces[-1], labels


def definitions(content: bytes) -> Iterator[str]:
    """Yield the Wiktionnaire's definitions."""
    for line in gzip.decompress(content).decode().splitlines():
        yield from line.partition("\t")[2].split(" | ")


def facing_east(sentence: Sentence) -> Iterator[Sentence]:
    """Yield a sentence with "est" for a point of the compass, or for an adjective in such a place.

    The verb is two hundred times as common, so text has far too few of the noun.
    """
    words = [text.lower() for text, _ in sentence.words]
    for at, (previous, word) in enumerate(pairwise(["", *words])):
        is_like_one = previous in word_class("oriented") and sentence.labels[at] == _ADJECTIVE
        if is_like_one or (word in word_class("compass") and previous != "le"):
            changed = Sentence([*sentence.words], sentence.gaps, [*sentence.labels])
            east = "Est" if sentence.words[at][0].istitle() else "est"
            changed.words[at], changed.labels[at] = _with_grammar(east), _NOUN
            yield changed


def as_headlines(sentence: Sentence) -> Iterator[Sentence]:
    """Yield each stretch of a sentence that has no verb, as a headline or a menu has none."""
    edge, labels = sentence.gaps[:1], sentence.labels
    runs = groupby(range(len(labels)), lambda at: labels[at].isdisjoint(_OF_A_CLAUSE))
    for is_verbless, run in runs:
        nouns = [at for at in run if labels[at] <= NOMINAL]
        if is_verbless and len(nouns) > 1:
            start, end = nouns[0], nouns[-1] + 1
            inner = sentence.gaps[start + 1 : end]
            yield Sentence(sentence.words[start:end], edge + inner + edge, labels[start:end])


def with_lexicon_labels(sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    """Narrow each label to what the lexicon allows, which is a label too where there is none."""
    for sentence in sentences:
        allowed = [categories_of(grammar) for _, grammar in sentence.words]
        labels = [
            label & own or label or own for label, own in zip(sentence.labels, allowed, strict=True)
        ]
        yield sentence._replace(labels=labels)
