"""INSEE's first names and Etalab's communes. Neither has pronunciations."""

import json
from collections.abc import Iterator

from phonoludic.text.typed import tidy


def first_name_rows(*lists: bytes) -> Iterator[tuple[str, str]]:
    """Yield each name with its best rank, from lists that put the commonest first."""
    ranks: dict[str, int] = {}
    for content in lists:
        names = content.decode().splitlines()[1].split(",")
        for rank, name in enumerate(filter(None, map(tidy, names)), start=1):
            ranks[name] = min(rank, ranks.get(name, rank))
    return ((name, str(rank)) for name, rank in ranks.items())


def commune_rows(content: bytes) -> Iterator[tuple[str, str]]:
    """Yield each name with the population of the largest commune that bears it."""
    populations: dict[str, int] = {}
    for commune in json.loads(content):
        if commune["type"] == "commune-actuelle":
            name = tidy(commune["nom"])
            populations[name] = max(commune.get("population", 0), populations.get(name, 0))
    return ((name, str(population)) for name, population in populations.items())
