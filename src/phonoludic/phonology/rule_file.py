"""The parser of accent files. `docs/accents.md` describes the notation."""

import re
from collections.abc import Callable, Iterator
from itertools import accumulate, product
from math import prod

from phonoludic.errors import InputError
from phonoludic.phonology import phonemes
from phonoludic.phonology.rewrite import SAME_AS_TARGET, WORD_END, Rule
from phonoludic.text.typed import quoted

MAX_RULES = 200
_MAX_LINE = 500
_MAX_TARGETS = 2_000
_MAX_SIZE = 100_000  # characters of all the rules, once their classes are written out
_MAX_REPLACEMENT = 4
_MAX_CHOICES = 4  # groups and repeats in a context, each of which multiplies the search
_MAX_PATHS = 10_000  # ways in which a context may be tried at one place

_CLASSES = {
    "vowel": list(phonemes.VOWELS),
    "nasal": list(phonemes.NASALS),
    "glide": list(phonemes.GLIDES),
    "consonant": list(phonemes.CONSONANTS + phonemes.GLIDES),
    "silent": list(phonemes.SILENT),
}
_NAME = r"[^\W\d_][\w-]*"
_BUNDLE = r"\[[^\[\]]*\]"
_TOKEN = rf"{_BUNDLE}|::[\w-]+::|<\w>|\S[\u0303ː]?"


class _LineError(Exception):
    """A mistake on the line being read."""


def parse_rules(text: str, origin: str, inherit: Callable[[str], list[Rule]]) -> list[Rule]:
    """Return a file's rules in the order in which they run. `inherit` loads an extended accent."""
    parser = _Parser(inherit)
    for number, line in enumerate(text.splitlines(), start=1):
        try:
            parser.read(line.partition("%")[0].strip(), number)
        except _LineError as fault:
            raise InputError(f"{origin}, line {number}: {fault}") from None
    return parser.rules


class _Parser:
    def __init__(self, inherit: Callable[[str], list[Rule]]) -> None:
        self.rules: list[Rule] = []
        self._inherit = inherit
        self._inherited: set[str] = set()
        self._extends = False
        self._size = 0
        self._classes = dict(_CLASSES)

    def read(self, line: str, number: int) -> None:
        if not line or line.startswith("#"):
            return
        if len(line) > _MAX_LINE:
            raise _LineError(f"the line is longer than {_MAX_LINE} characters")
        keyword, *argument = line.split(maxsplit=1)
        if "->" in (line := line.replace("→", "->")):
            self._add(self._rule(line, f"line-{number}"))
        elif found := re.fullmatch(r"::([\w-]+)::\s*=(.*)", line):
            self._classes[found[1]] = self._strings(found[2])
        elif keyword == "extends" and argument:
            self._extend(argument[0])
        elif keyword == "drop" and argument:
            for name in argument[0].replace(",", " ").split():
                del self.rules[self._position(name)]
        else:
            raise _LineError(
                f"{quoted(line)} is no rule (a -> b / left _ right), class, extends or drop"
            )
        if len(self.rules) > MAX_RULES:
            raise _LineError(f"an accent has at most {MAX_RULES} rules")
        if self._size > _MAX_SIZE:
            raise _LineError("the rules are too large once their classes are written out")

    def _extend(self, name: str) -> None:
        if self._extends:
            raise _LineError("a file extends only one accent")
        self._extends = True
        try:
            inherited = self._inherit(name)
        except InputError as error:
            raise _LineError(str(error)) from None
        # A rule that this file has already defined wins over its namesake.
        own = {rule.name for rule in self.rules}
        for rule in inherited:
            if rule.name.startswith("line-"):
                rule = rule._replace(name=f"{name}-{rule.name}")
            if rule.name not in own:
                self.rules.append(rule)
                self._inherited.add(rule.name)

    def _position(self, name: str) -> int:
        names = [rule.name for rule in self.rules]
        if name not in names:
            raise _LineError(
                f"no rule is named {quoted(name)}; there are: {', '.join(names) or 'none'}"
            )
        return names.index(name)

    def _add(self, rule: Rule) -> None:
        if all(rule.name != other.name for other in self.rules):
            self.rules.append(rule)
        elif rule.name in self._inherited:
            self.rules[self._position(rule.name)] = rule
        else:
            raise _LineError(f"two rules are named {quoted(rule.name)}")

    def _rule(self, line: str, name: str) -> Rule:
        if found := re.match(rf"({_NAME})\s*:(?!:)\s*", line):
            name, line = found[1], line[found.end() :]
        body = line.removesuffix("(optional)")
        change, slash, context = body.partition("/")
        if change.count("->") != 1:
            raise _LineError("a rule has one arrow, before its context: a -> b / left _ right")
        sides = re.split(r"(?<![\w-])_|_(?![\w-]*::)", context) if slash else ["", ""]
        if len(sides) != 2:
            raise _LineError("a context needs one _ for the place of the sound: / left _ right")
        before, after = map(str.strip, change.split("->"))
        targets = self._strings(before)
        is_bundle = re.fullmatch(_BUNDLE, after)
        replacements = _with_features(targets, after) if is_bundle else self._strings(after)
        if len(replacements) == 1:
            replacements *= len(targets)
        if len(replacements) != len(targets):
            raise _LineError(
                f"{len(targets)} sounds can't become {len(replacements)}: give one, or one each"
            )
        if max(map(len, replacements)) > _MAX_REPLACEMENT:
            raise _LineError(f"a replacement has at most {_MAX_REPLACEMENT} sounds")
        left, right = self._context(sides[0], "^"), self._context(sides[1], WORD_END)
        if "" in targets and not (left or right):
            raise _LineError("a rule that inserts a sound needs a context")
        changes = tuple(dict(zip(targets, replacements, strict=True)).items())
        self._size += len(left) + len(right) + len("|".join(targets))
        return Rule(name, line, changes, left, right, body != line, self._from_end(sides[1]))

    def _from_end(self, right: str) -> int | None:
        """Return the most sounds that may follow, if a context ties a rule to the word's end."""
        tokens = re.findall(_TOKEN, right)
        depths = accumulate((token == "(") - (token == ")") for token in tokens)
        has_choice = ("|", 0) in zip(tokens, depths, strict=True)
        if tokens[-1:] != ["#"] or has_choice or "*" in tokens or "=" in tokens:
            return None
        return sum(max(map(len, self._sounds(token))) for token in tokens if token not in "#()|?")

    def _strings(self, text: str) -> list[str]:
        """Return every string of sounds that one side of the arrow stands for."""
        strings: list[str] = []
        for alternative in text.strip().removeprefix("(").removesuffix(")").split("|"):
            choices = [self._sounds(token) for token in re.findall(_TOKEN, alternative)]
            if not choices:
                raise _LineError("a sound is missing; write 0 for none")
            if len(strings) + prod(map(len, choices)) > _MAX_TARGETS:
                raise _LineError(f"this stands for more than {_MAX_TARGETS} strings of sounds")
            strings += map("".join, product(*choices))
        if max(map(len, strings)) > 2 * _MAX_REPLACEMENT:
            raise _LineError(f"a string has at most {2 * _MAX_REPLACEMENT} sounds")
        return strings

    def _sounds(self, token: str) -> list[str]:
        if token in ("0", "∅"):
            return [""]
        if re.fullmatch(_BUNDLE, token):
            present, absent = _features(token)
            if found := phonemes.having(" ".join(present), lacking=" ".join(absent)):
                return list(found)
            raise _LineError(f"no French sound is {quoted(token)}")
        if token.startswith("::"):
            if token[2:-2] not in self._classes:
                raise _LineError(f"the class {quoted(token)} is not defined")
            return self._classes[token[2:-2]]
        if len(token) == 3 and token[1].upper() in phonemes.SILENT + phonemes.MUTE_E:
            return [token[1].upper()]
        symbol = phonemes.from_ipa(token)
        if len(symbol) != 1 or symbol not in phonemes.SOUNDS or token in "êẽãõũ":
            raise _LineError(f"{quoted(token)} is not a French sound in IPA")
        return [symbol]

    def _context(self, text: str, edge: str) -> str:
        pattern, depth, repeatable = "", 0, False
        tokens = re.findall(_TOKEN, text)
        for token in tokens:
            depth += (token == "(") - (token == ")")
            if depth < 0 or (token in "*?" and not repeatable):
                raise _LineError(f"{quoted(token)} is misplaced in the context")
            if token == "=" and edge == "^":
                raise _LineError("= stands for the target again, and only to the right of _")
            special = {
                "#": edge,
                "=": SAME_AS_TARGET,
                "(": "(?:",
                **{mark: mark for mark in ")|*?"},
            }
            repeatable = False
            if token in special:
                pattern += special[token]
            else:
                sounds = list(dict.fromkeys(self._sounds(token)))
                repeatable = set(map(len, sounds)) == {1}
                pattern += f"[{''.join(sounds)}]" if repeatable else f"(?:{'|'.join(sounds)})"
        if depth:
            raise _LineError("a ( is never closed")
        if pattern.count("?") + pattern.count("*") > 2 * _MAX_CHOICES or pattern.count("*") > 2:
            raise _LineError("the context has too many groups or repeats")
        if self._paths(iter(tokens)) > _MAX_PATHS:
            raise _LineError("the context has too many choices that overlap")
        return pattern

    def _paths(self, tokens: Iterator[str]) -> int:
        """Return a bound on the ways in which one string can fit a context, up to its `)`."""
        branches: list[list[int]] = [[]]
        for token in tokens:
            if token == ")":
                break
            if token == "|":
                branches.append([])
            elif token == "(":
                branches[-1].append(self._paths(tokens))
            elif token == "?":
                branches[-1].append(2)
            elif token not in "#=*":
                branches[-1].append(len(set(map(len, self._sounds(token)))))
        return sum(map(prod, branches))


def _features(bundle: str) -> tuple[set[str], set[str]]:
    """Return the features that `[+voice, -sonorant]` asks for, and those that it rules out."""
    known = sorted(frozenset().union(*phonemes.FEATURES.values()))
    signed: dict[str, set[str]] = {"+": set(), "-": set()}
    for item in bundle[1:-1].replace(",", " ").split() or [""]:
        if item[:1] not in signed or item[1:] not in known:
            raise _LineError(
                f"{quoted(item)} is no feature; write + or - before: {', '.join(known)}"
            )
        signed[item[0]].add(item[1:])
    return signed["+"], signed["-"]


def _with_features(targets: list[str], bundle: str) -> list[str]:
    """Return each sound with its features changed. One that has no such twin stays as it is."""
    present, absent = _features(bundle)
    if not set(targets) <= phonemes.FEATURES.keys():
        raise _LineError("only single sounds can change their features")
    by_features = {features: sound for sound, features in phonemes.FEATURES.items()}
    changed = [by_features.get(phonemes.FEATURES[old] - absent | present, old) for old in targets]
    if changed == targets:
        raise _LineError(f"{quoted(bundle)} turns none of these sounds into another French sound")
    return changed
