"""Sounds in a row, with choices and repeats: the parts of a rule, and what `find_words` takes."""

import re
from collections.abc import Callable, Iterator
from itertools import product, takewhile
from math import prod
from operator import attrgetter

from phonoludic.messages import quoted
from phonoludic.phonology.phonemes import EVERY_VOWEL, MUTE_E
from phonoludic.phonology.sound_classes import TOKEN, Classes, NotationError, Sounds, either

WORD_EDGE, SYLLABLE_EDGE, SAME = "#", ".", "="
SAME_AS_TARGET = "(?P=target)"
LONGEST_STRING = 8
_MAX_STRINGS = 2_000
_MAX_CHOICES = 8  # groups and repeats, each of which multiplies the search
_MAX_REPEATS = 2
_REPEATS = ("?", "*", "+")
_Pick = Callable[[Sounds], tuple[str, ...]]  # the French strings, or all of them


class Item:
    """Some sounds, a group or an edge, with the sign that repeats it."""

    def __init__(self, what: "Sounds | Pattern | str", repeat: str = "") -> None:
        self.what = what
        self.repeat = repeat


class Pattern:
    """Sequences of items, of which any one may fit."""

    def __init__(self, branches: list[list[Item]]) -> None:
        self.branches = branches

    def items(self) -> Iterator[Item]:
        """Yield the items, at every depth."""
        for branch in self.branches:
            for item in branch:
                yield item
                if isinstance(item.what, Pattern):
                    yield from item.what.items()

    def symbols(self) -> set[str]:
        """Return the symbols that it names."""
        own = (item.what.every for item in self.items() if isinstance(item.what, Sounds))
        return set("".join(map("".join, own)))


def parse(text: str, classes: Classes, *, new: bool = False) -> Pattern:
    """Read a pattern. `new` allows sounds that no word has yet."""
    groups: list[list[list[Item]]] = [[[]]]
    for token in re.findall(TOKEN, text):
        branch = groups[-1][-1]
        if token == "(":
            if len(groups) > _MAX_CHOICES:
                raise NotationError("the context has too many groups or repeats")
            groups.append([[]])
        elif token == "|":
            groups[-1].append([])
        elif token == ")" and len(groups) > 1:
            group = _simplified(Pattern(groups.pop()))
            groups[-1][-1].append(Item(group))
        elif token in _REPEATS and branch and _can_repeat(branch[-1], token):
            branch[-1] = Item(branch[-1].what, token)
        elif token in ("*", "+"):
            raise NotationError(
                "{sign} is misplaced; * and + follow one sound or class", sign=quoted(token)
            )
        elif token in (")", "?"):
            raise NotationError("{sign} is misplaced", sign=quoted(token))
        elif token in (WORD_EDGE, SYLLABLE_EDGE, SAME):
            branch.append(Item(token))
        else:
            branch.append(Item(classes.sounds(token, new=new)))
    if len(groups) > 1:
        raise NotationError("a ( is never closed")
    return Pattern(groups[0])


def _simplified(group: Pattern) -> Sounds | Pattern:
    """A choice of sounds is a class, and so can be repeated: (l | ʁ)+."""
    lone = [
        branch[0].what for branch in group.branches if len(branch) == 1 and not branch[0].repeat
    ]
    members = [what for what in lone if isinstance(what, Sounds) and _is_one_sound(what)]
    if len(members) < len(group.branches):
        return group
    return either(members)


def _can_repeat(item: Item, sign: str) -> bool:
    if item.repeat or isinstance(item.what, str):
        return False
    return sign == "?" or (isinstance(item.what, Sounds) and _is_one_sound(item.what))


def _is_one_sound(sounds: Sounds) -> bool:
    return set(map(len, sounds.every)) == {1}


def written_out(pattern: Pattern) -> Sounds:
    """Return every string that a pattern stands for, as one side of an arrow or a class."""
    french = _strings(pattern, attrgetter("french"))
    try:
        return Sounds(french, _strings(pattern, attrgetter("every")))
    except NotationError:  # too many, once the sounds from outside French are counted
        return Sounds(french, french)


def _strings(pattern: Pattern, pick: _Pick) -> tuple[str, ...]:
    strings: list[str] = []
    for branch in pattern.branches:
        if not branch:
            raise NotationError("a sound is missing; write 0 for none")
        choices = [_item_strings(item, pick) for item in branch]
        if len(strings) + prod(map(len, choices)) > _MAX_STRINGS:
            raise NotationError(
                "this stands for more than {most} strings of sounds", most=_MAX_STRINGS
            )
        strings += map("".join, product(*choices))
    if max(map(len, strings), default=0) > LONGEST_STRING:
        raise NotationError("a string has at most {most} sounds", most=LONGEST_STRING)
    return tuple(strings)


def _item_strings(item: Item, pick: _Pick) -> tuple[str, ...]:
    what, repeat = item.what, item.repeat
    if isinstance(what, str):
        raise NotationError("{sign} belongs in the context, after the /", sign=quoted(what))
    strings = _strings(what, pick) if isinstance(what, Pattern) else pick(what)
    if repeat in ("*", "+"):
        # French has no run of more than three vowels, and only foreign words have five consonants.
        runs = [[Item(what)] * count for count in range(1, 5 if len(strings) <= 5 else 3)]
        strings = _strings(Pattern(runs), pick)
    return (*strings, "") if repeat in ("?", "*") else strings


def regex(pattern: Pattern, word_edge: str, most_paths: int) -> str:
    """Return a regular expression for a context, in a text with one form a line."""
    items = list(pattern.items())
    repeats = sum(item.repeat in ("*", "+") for item in items)
    choices = sum(isinstance(item.what, Pattern) + bool(item.repeat) for item in items)
    if choices > _MAX_CHOICES or repeats > _MAX_REPEATS:
        raise NotationError("the context has too many groups or repeats")
    if _paths(pattern) > most_paths:
        raise NotationError("the context has too many choices that overlap")
    return _regex(pattern, word_edge)


def _regex(what: Pattern | Sounds | str, word_edge: str) -> str:
    if isinstance(what, Pattern):
        return "|".join(_sequence(branch, word_edge) for branch in what.branches)
    if isinstance(what, Sounds):
        strings = dict.fromkeys(what.every)
        return f"[{''.join(strings)}]" if _is_one_sound(what) else f"(?:{'|'.join(strings)})"
    if what == SYLLABLE_EDGE:
        from phonoludic.phonology.syllables import boundary

        return boundary()
    return word_edge if what == WORD_EDGE else SAME_AS_TARGET


def _sequence(branch: list[Item], word_edge: str) -> str:
    parts = [_atom(item.what, word_edge) + item.repeat for item in branch]
    if branch and branch[0].what == SYLLABLE_EDGE:
        # The sounds after an edge are far quicker to rule out than the edge is.
        sounds = takewhile(lambda item: isinstance(item.what, Sounds), branch[1:])
        parts.insert(0, f"(?={_sequence(list(sounds), word_edge)})")
    return "".join(parts)


def _atom(what: Pattern | Sounds | str, word_edge: str) -> str:
    text = _regex(what, word_edge)
    return f"(?:{text})" if isinstance(what, Pattern) else text


def _paths(pattern: Pattern) -> int:
    """Return a bound on the ways in which one string can fit a pattern."""

    def ways(item: Item) -> int:
        what, factor = item.what, 2 if item.repeat == "?" else 1
        if isinstance(what, Sounds):
            return factor * len(set(map(len, what.every)))
        return factor * (_paths(what) if isinstance(what, Pattern) else 1)

    return sum(prod(map(ways, branch)) for branch in pattern.branches)


def most_sounds_to_end(pattern: Pattern) -> int | None:
    """Return the most sounds in a context that is tied to the end of the word, or else None."""
    (branch, *others), items = pattern.branches, list(pattern.items())
    is_open = any(item.repeat in ("*", "+") or item.what == SAME for item in items)
    if others or is_open or not branch or branch[-1].what != WORD_EDGE:
        return None
    return sum(max(map(len, item.what.every)) for item in items if isinstance(item.what, Sounds))


def names_e_after_vowel(*parts: Pattern) -> bool:
    """Tell whether some patterns, read in a row, put a mute e straight after a vowel."""
    return _after(Pattern([[Item(part) for part in parts]]), is_vowel=False)[0]


def _after(what: Pattern | Sounds | str, *, is_vowel: bool) -> tuple[bool, bool]:
    """Given whether a vowel may come before: is such an e named, and may a vowel come last?"""
    if isinstance(what, str):
        return False, is_vowel
    if isinstance(what, Sounds):
        strings = ["a" * is_vowel + string for string in what.french]
        return (
            any(s[at - 1] in EVERY_VOWEL for s in strings if (at := s.find(MUTE_E)) > 0),
            any(string[-1] in EVERY_VOWEL for string in strings if string),
        )
    is_named = may_end = False
    for branch in what.branches:
        reached = is_vowel
        for item in branch:
            named, ends = _after(item.what, is_vowel=reached)
            is_named |= named
            reached = ends or (reached and item.repeat in ("?", "*"))
        may_end |= reached
    return is_named, may_end
