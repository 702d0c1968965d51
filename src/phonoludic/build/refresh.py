"""Rewrite the tables of `data/lexique/` from the pinned packages."""

import gzip
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from phonoludic.build import packages
from phonoludic.build.sources import (
    expressions,
    grammalecte,
    lexique,
    names,
    syllables,
    wiktionnaire,
    wordfreq,
)
from phonoludic.build.tables import write_table


def refresh(data: Path, downloads: Path) -> None:
    """Write a table for each source."""
    for name, rows in _tables(data, downloads):
        print(f"writing {name}", flush=True)
        write_table(data / f"{name}.tsv.xz", rows)


def _tables(data: Path, downloads: Path) -> Iterator[tuple[str, Iterable[Sequence[str]]]]:
    read = partial(packages.read_member, downloads=downloads)
    words = list(lexique.rows(read(packages.LEXIQUE, "/Lexique383.txt")))
    yield "lexique", words
    yield "syllables", syllables.rows(words)
    yield (
        "grammalecte",
        grammalecte.rows(
            read(packages.GRAMMALECTE, "/fr.dic"), read(packages.GRAMMALECTE, "/fr.aff")
        ),
    )
    aspirated = gzip.decompress(read(packages.DEFINITIONS, "/h_aspire.txt.gz")).decode()
    yield "aspirated_h", [[word] for word in aspirated.splitlines() if word.isalpha()]
    yield (
        "first_names",
        names.first_name_rows(
            *(read(packages.FIRST_NAMES, f"/dist.prenoms.{gender}.all.txt") for gender in "fm")
        ),
    )
    yield "communes", names.commune_rows(read(packages.COMMUNES, "/data/communes.json"))
    yield "expressions", expressions.rows(read(packages.DEFINITIONS, "/glosses.txt.gz"))
    yield "wordfreq", wordfreq.rows(read(packages.WORDFREQ, "/large_fr.msgpack.gz"))
    yield "wiktionnaire", wiktionnaire.rows(read(packages.WIKTIONNAIRE, "/fr.g2p.xz"), data)
