"""The one JSON parser, and the one check of data against a typed declaration: both are msgspec's.

It takes as long to import as Python does to start, so a plain query in the shell does without it.
"""

import re
from typing import Any, TypeVar, overload

import msgspec

from phonoludic.messages import InputError, Message, plural, quoted

JsonObject = dict[str, Any]
_Declared = TypeVar("_Declared")

_TYPE_NAMES = {
    "str": Message("text"),
    "int": Message("a whole number"),
    "float": Message("a number"),
    "bool": Message("true or false"),
    "array": Message("a list"),
    "object": Message("an object"),
}
# What msgspec says, and what we say instead. Any other fault is a value that is not allowed.
_FAULTS = {
    r"Object missing required field `(?P<key>.*)`": Message("{key} is missing"),
    r"Object contains unknown field `(?P<key>.*)`": Message("unknown key {key}"),
    r"Expected `(?P<types>[^`]*)`, got `.*`": Message("{place} must be {types}"),
    r"Expected `\w+` >= (?P<bound>.*)": Message("{place} must be {bound} or more"),
    r"Expected `\w+` <= (?P<bound>.*)": Message("{place} must be {bound} or less"),
    r"Expected `\w+` of length >= 1": Message("{place} is empty"),
    r"Expected `\w+` of length <= (?P<bound>\d+)": Message(
        "{place} is too long; the limit is {bound}"
    ),
    r"Expected `array` of length (?P<count>\d+).*": plural(
        "{place} must have {count} item", "{place} must have {count} items"
    ),
    r"Invalid (enum )?value '?(?P<value>.*?)'?": Message("{place} can't be {value}"),
}


def parsed(source: str | bytes) -> JsonObject:
    """Return the object that some JSON holds."""
    try:
        encoded = source.encode() if isinstance(source, str) else source
        data = msgspec.json.decode(encoded.removeprefix("\ufeff".encode()))
    except msgspec.ValidationError:
        raise InputError("the JSON has a number that is too large") from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise InputError("this is not valid JSON in UTF-8") from None
    if not isinstance(data, dict):
        raise InputError("the JSON must be an object")
    return data


@overload
def checked(data: object, declaration: type[_Declared]) -> _Declared: ...
@overload
def checked(data: object, declaration: object) -> Any: ...
def checked(data: object, declaration: Any) -> Any:
    """Return plain data as the type that declares it, or raise an InputError that names the key."""
    try:
        return msgspec.convert(data, declaration)
    except msgspec.ValidationError as error:
        if isinstance(error.__cause__, InputError):  # from a dataclass that checks itself
            raise error.__cause__ from None
        raise InputError(_fault(str(error))) from None


def encoded(data: object) -> bytes:
    """Return data as JSON in UTF-8."""
    try:
        return msgspec.json.encode(data)
    except RecursionError:
        raise InputError("the JSON is nested too deeply") from None


def plain(data: object) -> Any:
    """Return data as JSON gives it back: dictionaries, lists, text and numbers."""
    return msgspec.json.decode(encoded(data))


def _fault(report: str) -> Message:
    problem, _, path = report.partition(" - at `$.")
    path = path.rstrip("`")
    place = path[:80] or Message("the value")
    for pattern, message in _FAULTS.items():
        if found := re.fullmatch(pattern, problem, re.DOTALL):
            return message.given(place=place, **_values(found.groupdict(), path))
    return Message("{place} has a value that is not allowed", place=place)


def _values(found: dict[str, Any], path: str) -> dict[str, Any]:
    if "key" in found:
        return {"key": quoted(f"{path}.{found['key']}".lstrip("."))}
    if "value" in found:
        return {"value": quoted(found["value"])}
    if "count" in found:
        return {"count": int(found["count"])}
    if "types" in found:
        first, *others = (_TYPE_NAMES.get(n, n) for n in found["types"].split(" | ") if n != "null")
        for other in others:
            first = Message("{one} or {other}", one=first, other=other)
        return {"types": first}
    return found
