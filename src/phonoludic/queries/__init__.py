"""The queries. Each module here has one `QUERY`, which is a command and a route of its name.

>>> query_named("match").from_json({"cards": ["MÂT", "ROND"]}).answer()["accepted"]
True
"""

import os
from functools import cache
from importlib import import_module
from typing import Any

from phonoludic.asking.query import Query


@cache
def query_names() -> tuple[str, ...]:
    """Return the name of every query, without importing any."""
    files = (name for name in sorted(os.listdir(__path__[0])) if name[0].isalpha())
    return tuple(name[: -len(".py")].replace("_", "-") for name in files if name.endswith(".py"))


def query_named(name: str) -> type[Query[Any]]:
    """Return one of the `query_names()`."""
    query: type[Query[Any]] = import_module(f"{__name__}.{name.replace('-', '_')}").QUERY
    return query
