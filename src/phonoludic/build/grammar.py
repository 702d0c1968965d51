"""From the sources' grammatical labels to analyses, by the lines of `grammar.tsv`."""

from functools import cache
from pathlib import Path

from phonoludic.lexicon.grammar import Tag
from phonoludic.resources import commented_rows

_OTHER = "other"
_INFINITIVE = Tag.INFINITIVE.removeprefix(Tag.VERB)


class Labels:
    """The meaning of one source's labels."""

    def __init__(self, data: Path, source: str) -> None:
        column = 1 + ("grammalecte", "lexique").index(source)
        rows = commented_rows(str(data / "grammar.tsv"))
        self._meanings = [(row[0], set(row[column].split())) for row in rows]
        self.analyses = cache(self._analyses)

    def _analyses(self, labels: str) -> list[str]:
        """Return an analysis for each part of speech that some labels name."""
        meanings = [
            meaning for meaning, own in self._meanings if not own.isdisjoint(labels.split())
        ]
        features = "".join(meaning for meaning in meanings if meaning.startswith("."))
        parts = [meaning for meaning in meanings if not meaning.startswith(".")]
        for part in parts:
            # Every past participle is also called an adjective, which would let them all through.
            if part.startswith(Tag.VERB):
                mood = Tag.INFINITIVE if _INFINITIVE in features else Tag.CONJUGATED
                return [mood + part.removeprefix(Tag.VERB) + features.replace(_INFINITIVE, "")]
        return [part + features for part in parts or [_OTHER]]
