"""The columns of a table of results.

Columns are keys of a result's data, with spaces between them. `first.ipa` is a key inside another,
whose heading is `first_ipa`, and `ipa=word.ipa` gives a heading of its own.
"""

from dataclasses import fields, is_dataclass
from typing import Any, get_args


def columns_of(annotation: Any, inside: str = "") -> str:
    """Return a column for each field of a dataclass, or of the one that a collection holds."""
    while not is_dataclass(annotation):
        annotation = get_args(annotation)[0]
    columns = []
    for field in fields(annotation):
        if is_dataclass(field.type):
            columns.append(columns_of(field.type, field.name))
        elif inside == "word":  # the row is about that word, so its headings need no prefix
            columns.append(f"{field.name}=word.{field.name}")
        elif field.repr:
            columns.append(f"{inside}.{field.name}".lstrip("."))
    return " ".join(columns)
