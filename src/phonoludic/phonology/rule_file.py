"""The parser of accent files. `docs/rules.md` describes the notation."""

import re
from collections.abc import Callable, Iterable

from phonoludic.messages import InputError, Message, in_context, plural, quoted
from phonoludic.phonology import patterns
from phonoludic.phonology.patterns import SAME, Pattern
from phonoludic.phonology.phonemes import (
    ASPIRATED_H,
    E_AFTER_VOWEL,
    MUTE_E,
    NEAREST_FRENCH,
    SILENT_CONSONANTS,
    SYMBOLS,
    UNSAID,
)
from phonoludic.phonology.rewrite import LISTENERS, SPEAKERS, Rule
from phonoludic.phonology.sound_classes import (
    TRILLS,
    Classes,
    NotationError,
    Sounds,
    is_bundle,
    with_features,
)
from phonoludic.phonology.word_lists import WordList, word_list

MAX_RULES = 200
_MAX_LINE = 500
_MAX_SIZE = 250_000  # characters of all the rules, once their classes and lists are written out
_MAX_REPLACEMENT = 4
_MAX_PATHS = 10_000  # ways in which a context may be tried at one place

_TEN = r"(?m)^[ \t]*number[ \t]+([789]0)[ \t]*=[ \t]*([^\W\d_]{2,20})[ \t\r]*(?:%.*)?$"
_PARENT = r"(?m)^[ \t]*extends[ \t]+([^\s%]+)"
_NAME = r"[^\W\d_][\w-]*"
_QUALIFIERS = ("optional", LISTENERS, SPEAKERS, "only", "except")
_QUALIFIER = rf"\(\s*({'|'.join(_QUALIFIERS)})\b([^()]*)\)$"
# Its letters would pass for sounds: (optionnel).
_MISSPELLED_QUALIFIER = r"\s\([A-Za-z]{4}[^()|]*\)$"
_HOW_TO_QUALIFY = Message(
    "a rule may end in (optional), (only WORDS), (except WORDS), and one of (listeners), "
    "(listeners in WORDS) and (speakers)"
)


class RuleFileError(InputError):
    """A fault in a rule file: the number of its `line`, and the `problem` without its place."""

    def __init__(self, file: str, line: int, problem: Message) -> None:
        super().__init__(
            Message("{file}, line {line}: {problem}", file=file, line=line, problem=problem)
        )
        self.line, self.problem = line, problem


def parse_rules(
    text: str, origin: str, inherit: Callable[[str], Iterable[Rule]]
) -> dict[Rule, int]:
    """Return a file's rules in the order in which they run, each with the line that brings it in.

    `inherit` loads an extended accent.
    """
    parser = _Parser(inherit)
    for number, line in enumerate(text.splitlines(), start=1):
        try:
            parser.read(line.partition("%")[0].strip(), number)
        except InputError as fault:
            raise RuleFileError(origin, number, fault.message) from None
    return parser.finished()


def tens_named(text: str, inherit: Callable[[str], Iterable[tuple[int, str]]]) -> dict[int, str]:
    """Return the names that a valid file gives to tens, over those that it inherits."""
    inherited = [ten for parent in re.findall(_PARENT, text) for ten in inherit(parent)]
    return dict(inherited + [(int(ten), name.lower()) for ten, name in re.findall(_TEN, text)])


def sounds_made_by(rules: Iterable[Rule]) -> set[str]:
    """Return the sounds from outside French that some rules may put into a word."""
    lacking = set(NEAREST_FRENCH)
    for rule in rules:
        lacking -= {s for old, new in rule.changes if new and lacking.isdisjoint(old) for s in new}
    return NEAREST_FRENCH.keys() - lacking


class _Parser:
    def __init__(self, inherit: Callable[[str], Iterable[Rule]]) -> None:
        self.rules: list[Rule] = []
        self._lines: dict[str, int] = {}  # by the rule's name
        self._inherit = inherit
        self._inherited: dict[str, Rule] = {}
        self._parent_named = frozenset[str]()  # the unsaid symbols that the inherited rules name
        self._extends = False
        self._size = 0
        self._classes = Classes()
        self._lists: dict[str, WordList] = {}

    def read(self, line: str, number: int) -> None:
        if not line or line.startswith("#"):
            return
        keyword, *argument = line.split(maxsplit=1)
        if line.startswith("@") and (found := re.fullmatch(r"(@[\w-]+)\s*=(.*)", line)):
            if found[1] in self._lists:
                raise NotationError("two lists are named {name}", name=quoted(found[1]))
            self._lists[found[1]] = self._word_list(found[2])
        elif len(line) > _MAX_LINE:
            raise NotationError("the line is longer than {most} characters", most=_MAX_LINE)
        elif "->" in (line := line.replace("→", "->")):
            self._add(self._rule(line, f"line-{number}"), number)
        elif found := re.fullmatch(r"::([\w-]+)::\s*=(.*)", line):
            self._classes.named[found[1]] = patterns.written_out(self._side(found[2], new=True))
        elif keyword == "extends" and argument:
            self._extend(argument[0], number)
        elif keyword == "number":
            if not re.match(_TEN, line):
                raise NotationError("only 70, 80 and 90 can be named: number 70 = septante")
        elif keyword == "drop" and argument:
            for name in argument[0].replace(",", " ").split():
                del self.rules[self._position(name)]
        else:
            raise NotationError(
                "{text} is no rule (a -> b / left _ right), class, list, extends or drop",
                text=quoted(line),
            )
        if len(self.rules) > MAX_RULES:
            raise NotationError("an accent has at most {most} rules", most=MAX_RULES)
        if self._size > _MAX_SIZE:
            raise NotationError("the rules are too large once their classes are written out")

    def finished(self) -> dict[Rule, int]:
        """Return the rules. An inherited `#` still means the edge of what is said."""
        named = frozenset[str]().union(*(rule.unsaid for rule in self.rules)) - self._parent_named
        end = "$" if named.isdisjoint(SILENT_CONSONANTS) else f"[{SILENT_CONSONANTS}]*$"
        end = end if self._parent_named.isdisjoint(SILENT_CONSONANTS) else "$"
        start = f"^{ASPIRATED_H}?" if ASPIRATED_H in named else "^"

        def widened(rule: Rule) -> Rule:
            if rule not in self._inherited.values():
                return rule
            left = start + rule.left[1:] if rule.left.startswith("^") else rule.left
            return rule._replace(left=left, right=rule.right.replace("$", end))

        return {widened(rule): self._lines[rule.name] for rule in self.rules}

    def _extend(self, name: str, number: int) -> None:
        if self._extends:
            raise NotationError("a file extends only one accent")
        self._extends = True
        # A rule that this file has already defined wins over its namesake.
        own = {rule.name for rule in self.rules}
        for rule in self._inherit(name):
            if rule.name.startswith("line-"):
                rule = rule._replace(name=f"{name}-{rule.name}")
            if rule.name not in own:
                self.rules.append(rule)
                self._lines[rule.name] = number
                self._inherited[rule.name] = rule
                self._parent_named |= rule.unsaid
        self._classes.made = sounds_made_by(self.rules)

    def _position(self, name: str) -> int:
        names = [rule.name for rule in self.rules]
        if name not in names:
            raise NotationError(
                "no rule is named {name}; there are: {names}",
                name=quoted(name),
                names=names or in_context("rules", "none"),
            )
        return names.index(name)

    def _add(self, rule: Rule, number: int) -> None:
        self._lines[rule.name] = number
        if all(rule.name != other.name for other in self.rules):
            self.rules.append(rule)
        elif rule.name in self._inherited:
            self.rules[self._position(rule.name)] = rule
        else:
            raise NotationError("two rules are named {name}", name=quoted(rule.name))
        if any(symbol in NEAREST_FRENCH for _, new in rule.changes for symbol in new):
            self._classes.made = sounds_made_by(self.rules)

    def _rule(self, line: str, name: str) -> Rule:
        if found := re.match(rf"({_NAME})\s*:(?!:)\s*", line):
            name, line = found[1], line[found.end() :]
        body, qualifiers = line, []
        while body.endswith(")") and (found := re.search(_QUALIFIER, body)):
            body = body[: found.start()].rstrip()
            qualifiers.append((found[1], found[2].strip(" :")))
        if body.endswith(")") and re.search(_MISSPELLED_QUALIFIER, body):
            raise NotationError(_HOW_TO_QUALIFY)
        change, slash, context = body.partition("/")
        if change.count("->") != 1:
            raise NotationError("a rule has one arrow, before its context: a -> b / left _ right")
        sides = re.split(r"(?<![\w-])_|_(?![\w-]*::)", context) if slash else ["", ""]
        if len(sides) != 2:
            raise NotationError("a context needs one _ for the place of the sound: / left _ right")
        before, after = map(str.strip, change.split("->"))
        target = self._side(before)
        changes = self._changes(patterns.written_out(target), after)
        left, right = (patterns.parse(side, self._classes) for side in sides)
        if any(item.what == SAME for item in left.items()):
            raise NotationError("= stands for the target again, and only to the right of _")
        behind, ahead = (
            patterns.regex(left, "^", _MAX_PATHS),
            patterns.regex(right, "$", _MAX_PATHS),
        )
        if "" in changes and not (behind or ahead):
            raise NotationError("a rule that inserts a sound needs a context")
        self._size += len(behind) + len(ahead) + len("|".join(changes))
        named = left.symbols().union(right.symbols(), *changes, *changes.values())
        if MUTE_E in named and patterns.names_e_after_vowel(left, target, right):
            named.add(E_AFTER_VOWEL)
        from_end, unsaid = patterns.most_sounds_to_end(right), frozenset(named.intersection(UNSAID))
        rule = Rule(name, line, tuple(changes.items()), behind, ahead, from_end, unsaid)
        for qualifier, words in qualifiers:
            rule = self._qualified(rule, qualifier, words)
        return rule

    def _changes(self, targets: Sounds, after: str) -> dict[str, str]:
        if is_bundle(after):
            return dict(zip(targets.every, with_features(targets.every, after), strict=True))
        if targets.every == ("ʁ",) and after in TRILLS:
            return {"ʁ": SYMBOLS[after]}
        replacements = patterns.written_out(self._side(after, new=True))
        new = replacements.french or replacements.every
        if max(map(len, new)) > _MAX_REPLACEMENT:
            raise NotationError("a replacement has at most {most} sounds", most=_MAX_REPLACEMENT)
        if len(new) == 1:
            return dict.fromkeys(targets.every, new[0])
        if len(new) != len(targets.french):
            raise NotationError(
                plural(
                    "{count} sound can't become {new}: give one",
                    "{count} sounds can't become {new}: give one, or one each",
                    count=len(targets.french),
                    new=len(new),
                )
            )
        return dict(zip(targets.french, new, strict=True))

    def _side(self, text: str, *, new: bool = False) -> Pattern:
        """Read one side of an arrow, or a class. Its outer brackets need not be a pair."""
        if text.count("(") != text.count(")"):
            text = text.strip().removeprefix("(").removesuffix(")")
        return patterns.parse(text, self._classes, new=new)

    def _qualified(self, rule: Rule, qualifier: str, words: str) -> Rule:
        if qualifier == "except":
            return rule._replace(spared=(*rule.spared, self._word_list(words)))
        if qualifier == "only" and not rule.only:
            return rule._replace(only=self._word_list(words))
        if qualifier == "optional" and not words:
            return rule._replace(optional=True)
        if qualifier in (LISTENERS, SPEAKERS) and not (rule.role or rule.unspoken):
            if not words:
                return rule._replace(role=qualifier)
            if qualifier == LISTENERS and words.startswith("in "):
                return rule._replace(unspoken=self._word_list(words.removeprefix("in ")))
        raise NotationError(_HOW_TO_QUALIFY)

    def _word_list(self, text: str) -> WordList:
        words = word_list(text, self._lists)
        self._size += len(words.whole) + sum(map(len, words.wild))
        return words
