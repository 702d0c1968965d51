"""The words that a rule spares, or is limited to."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from phonoludic.messages import quoted
from phonoludic.phonology.sound_classes import NotationError
from phonoludic.text.typed import lower, tidy

_MOST_WILD = 200  # each is tried on every word
_WORD = r"(?:[^\W\d_]|[-'*])+"


class Named(Protocol):
    """A word with one of its readings, such as an entry of the lexicon."""

    @property
    def spelling(self) -> str: ...
    @property
    def lemma(self) -> str: ...
    @property
    def form(self) -> str: ...


class WordList(NamedTuple):
    """Spellings and lemmas in lower case: some whole, and some with * for any letters."""

    whole: frozenset[str]
    wild: tuple[str, ...]

    def has(self, word: Named) -> bool:
        """Tell whether a word is listed, by its spelling or by its lemma."""
        spelling, lemma = word.spelling, word.lemma
        return self._lists(lower(spelling)) or (lemma != spelling and self._lists(lower(lemma)))

    def _lists(self, name: str) -> bool:
        return name in self.whole or bool(self.wild and _compiled(self.wild).match(name))


@lru_cache(maxsize=64)
def _compiled(wild: tuple[str, ...]) -> re.Pattern[str]:
    from fnmatch import translate

    return re.compile("|".join(map(translate, wild)))


def joined_lists(lists: Sequence[WordList]) -> WordList:
    """Return the list that has the words of several."""
    whole = frozenset[str]().union(*(one.whole for one in lists))
    return WordList(whole, tuple(dict.fromkeys(word for one in lists for word in one.wild)))


def word_list(text: str, named: dict[str, WordList]) -> WordList:
    """Read words and @names of lists. Commas separate them, or spaces if there is no comma."""
    whole: set[str] = set()
    wild: dict[str, None] = {}
    text = tidy(text)
    for word in filter(None, map(str.strip, text.split("," if "," in text else None))):
        if word.startswith("@"):
            if word not in named:
                raise NotationError("the list {name} is not defined", name=quoted(word))
            whole |= named[word].whole
            wild |= dict.fromkeys(named[word].wild)
        elif f"@{word}" in named:
            raise NotationError(
                "{word} is the name of a list; write @{name}", word=quoted(word), name=word
            )
        elif " " in word:
            raise NotationError("{text} is not one word; a comma may be missing", text=quoted(word))
        elif not re.fullmatch(_WORD, word):
            raise NotationError(
                "{text} is no word; a list has spellings, such as *ot", text=quoted(word)
            )
        elif "*" in word:
            wild[lower(word)] = None
        else:
            whole.add(lower(word))
        if len(wild) > _MOST_WILD:
            raise NotationError("a list has at most {most} words with a *", most=_MOST_WILD)
    if not whole and not wild:
        raise NotationError("the list has no word")
    return WordList(frozenset(whole), tuple(wild))
