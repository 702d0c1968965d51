"""What a person reads: messages that any language can word, and the errors that carry one."""

import unicodedata
from collections.abc import Callable, Iterable
from typing import Any

from phonoludic.locale import ENGLISH, catalogue, languages


class Message:
    """A sentence in English, with the values of its `{fields}`. `str()` gives the English.

    >>> Message("{key} is missing", key=quoted("cards")).explain("fr")
    'il manque « cards »'

    A value is text, a number, another message or a list of them. Text is always made printable.
    Braces stand for themselves in a message that has no values.
    """

    def __init__(self, text: str, /, **values: Any) -> None:
        self.text, self.values = text, values
        self.plural_text = ""
        self.context = ""

    def given(self, **values: Any) -> "Message":
        """Return the same message with more values."""
        message = Message(self.text)
        message.values = self.values | values
        message.plural_text, message.context = self.plural_text, self.context
        return message

    def explain(self, language: str = ENGLISH) -> str:
        """Word the message in a language, such as "en" or "fr"."""
        check_language(language)
        translations = catalogue(language)
        if self.plural_text:
            text = translations.ngettext(self.text, self.plural_text, self.values["count"])
        elif self.context:
            text = translations.pgettext(self.context, self.text)
        else:
            text = translations.gettext(self.text)
        if not self.values:
            return text
        used = (name for name in self.values if f"{{{name}" in text)
        return text.format_map({name: _Field(self.values[name], language) for name in used})

    def __str__(self) -> str:
        return self.explain()

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.text)


def plural(singular: str, plural: str, /, **values: Any) -> Message:
    """Return a message whose wording depends on its value `count`."""
    message = Message(singular, **values)
    message.plural_text = plural
    return message


def in_context(context: str, text: str, /, **values: Any) -> Message:
    """Return a message whose English has several meanings. Only translators see `context`."""
    message = Message(text, **values)
    message.context = context
    return message


def quoted(text: str, width: int = 40) -> Message:
    """Quote a user's text, shortened."""
    return Message('"{text}"', text=text[:width] + ("…" if len(text) > width else ""))


def printable(text: str) -> str:
    """Replace control characters, so that a user's text can't drive the terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in "\u00a0\u202f" else "\ufffd" for c in text)


class Remark(str):
    """A message as a caller's `notice` receives it: English text, which can also be explained."""

    def __init__(self, message: Message) -> None:
        self.explain = message.explain


Notice = Callable[[Remark], None]


class PhonoludicError(Exception):
    """Base of every error raised on purpose. It takes a message, or the makings of one."""

    def __init__(self, message: str | Message, /, **values: Any) -> None:
        self.message = Message(message, **values) if isinstance(message, str) else message
        super().__init__(str(self.message))

    def explain(self, language: str = ENGLISH) -> str:
        """Give the cause in a language, such as "en" or "fr"."""
        return self.message.explain(language)

    def __reduce__(self) -> tuple[Any, ...]:
        # Without calling __init__, whose arguments differ from one kind of error to another.
        return type(self).__new__, (type(self), *self.args), vars(self)


class InputError(PhonoludicError, ValueError):
    """An argument or a user's file can't be used."""


class DataError(PhonoludicError):
    """The package's own data is missing, damaged or stale."""


def unknown_choice(what: Message, value: object, choices: Iterable[str]) -> InputError:
    """Return the error for an option whose value is none of `choices`."""
    return InputError(
        "unknown {what} {value}; choose from {choices}",
        what=what,
        value=quoted(str(value)),
        choices=list(choices),
    )


def check_language(language: object) -> None:
    """Refuse a language that has no catalogue."""
    if language not in languages():
        raise unknown_choice(Message("language"), language, languages())


_NUMBER_MARKS = (
    in_context("decimal mark", "."),
    in_context("thousands mark", ","),
    in_context("percent sign", "%"),
)
# An h is taken to be mute, as in most first names, and y is a vowel in Yves but not in Yann.
_VOWELS, _SEMIVOWEL = "aeiouœæh", "y"


class _Field:
    """A value as a language writes it. `{name:de |d'}` gives "de Léa", but "d'Anne"."""

    def __init__(self, value: object, language: str) -> None:
        self._value, self._language = value, language

    def __format__(self, spec: str) -> str:
        value, language = self._value, self._language
        if "|" in spec:
            text = format(self)
            before_consonant, before_vowel = spec.split("|")
            return (before_vowel if _starts_with_vowel(text) else before_consonant) + text
        if type(value) is str:
            return printable(format(value, spec))
        if hasattr(value, "explain"):  # a message, an error or a result
            return str(value.explain(language))
        if isinstance(value, list | tuple):
            return ", ".join(format(_Field(item, language), spec) for item in value)
        if isinstance(value, int | float):
            marks = {mark.text: mark.explain(language) for mark in _NUMBER_MARKS}
            return format(value, spec).translate(str.maketrans(marks))
        return printable(str(value))


def _starts_with_vowel(text: str) -> bool:
    first, second = (unicodedata.normalize("NFD", c)[0] for c in text.lower().ljust(2)[:2])
    return first in _VOWELS or (first == _SEMIVOWEL and second not in _VOWELS)
