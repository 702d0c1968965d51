"""Keep the catalogues in step with the code, and compile them for gettext."""

import ast
from collections.abc import Container, Iterator
from pathlib import Path
from typing import Any, BinaryIO

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from phonoludic.locale import COMPILED_FOLDER
from phonoludic.phonology.accent import accent_names, accent_summary
from phonoludic.resources import PACKAGE_FOLDER, resource_path, resource_rows

# The calls that name a message, and which of their arguments are its texts and its context.
_CALLS = {
    **dict.fromkeys(["Message", "InputError", "DataError", "NotationError", "say"], (1,)),
    **dict.fromkeys(["IllegalMoveError", "followed"], (2,)),
    "Refusal": (3,),
    "plural": (1, 2),
    "in_context": ((1, "c"), 2),
    "inContext": ((1, "c"), 2),
}
# The tables whose lines give a reason: its column, and its context.
_TABLES = {
    "g2p/phrase/agreement.tsv": (3, None),
    "g2p/phrase/categories.tsv": (5, "category"),
    "g2p/phrase/homographs.tsv": (3, None),
    "g2p/phrase/liaison.tsv": (3, None),
}


def catalogue_files() -> list[Path]:
    """Return the `.po` file of each language but English."""
    return sorted(Path(resource_path("locale")).glob("*.po"))


def read_catalogue(path: Path) -> Catalog:
    """Read a `.po` file, which is named after its language."""
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, charset="utf-8", abort_invalid=True)


def messages_in_code() -> Catalog:
    """Return every message that the library, the shell, the server or the app names."""
    found = Catalog(project="phonoludic")
    sources: list[tuple[str, Any]] = [
        ("build/**", "ignore"),  # it speaks to maintainers
        ("web/app/vendor/**", "ignore"),
        ("**.py", _python_calls),
        ("**.js", "javascript"),
    ]
    options = {"**.js": {"parse_template_string": True}}
    for path, _, texts, _, context in extract_from_dir(PACKAGE_FOLDER, sources, options, _CALLS):
        found.add(texts, locations=[(path, 0)], context=context)
    for path, (column, context) in _TABLES.items():
        for row in resource_rows(path):
            if len(row) > column:  # a shorter line only names conditions
                found.add(row[column], locations=[(path, 0)], context=context)
    for name in accent_names():
        found.add(accent_summary(name).text, locations=[(f"phonology/accents/{name}.rules", 0)])
    return found


def _python_calls(file: BinaryIO, names: Container[str], *_: object, **__: object) -> Iterator[Any]:
    """Babel's own reader of Python misses a call inside another, or inside an f-string."""
    for node in ast.walk(ast.parse(file.read())):
        if not isinstance(node, ast.Call):
            continue
        name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
        if name in names:
            values = [getattr(argument, "value", None) for argument in node.args]
            texts = tuple(value if isinstance(value, str) else None for value in values)
            if any(texts):
                yield node.lineno, name, texts, []


def update_catalogues() -> None:
    """Give each catalogue a blank entry for each new message, and drop those that are gone."""
    template = messages_in_code()
    for path in catalogue_files():
        catalogue = read_catalogue(path)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        catalogue.fuzzy = False
        with path.open("wb") as file:
            write_po(
                file,
                catalogue,
                width=0,
                ignore_obsolete=True,
                sort_by_file=True,
                include_lineno=False,
            )


def compile_catalogues() -> None:
    """Write the `.mo` files that the package reads."""
    folder = Path(COMPILED_FOLDER)
    folder.mkdir(parents=True, exist_ok=True)
    for compiled in folder.glob("*.mo"):
        compiled.unlink()
    for path in catalogue_files():
        with (folder / f"{path.stem}.mo").open("wb") as file:
            write_mo(file, read_catalogue(path))
