"""Text files that ship inside the package."""

import os

PACKAGE_FOLDER = os.path.dirname(__file__)


def resource_path(name: str) -> str:
    """Return the path of a shipped file, named from the package's folder."""
    return os.path.join(PACKAGE_FOLDER, *name.split("/"))


def commented_rows(path: str) -> list[list[str]]:
    """Read one of our own tab-separated files, without its `#` comments and blank lines."""
    with open(path, encoding="utf-8") as file:
        lines = file.read().splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def resource_rows(name: str) -> list[list[str]]:
    """Read a shipped tab-separated file."""
    return commented_rows(resource_path(name))


def resource_words(name: str) -> frozenset[str]:
    """Read a shipped list of words, several to a line."""
    return frozenset(word for row in resource_rows(name) for word in row[0].split())


def resource_text(name: str) -> str:
    """Read a shipped file whole."""
    with open(resource_path(name), encoding="utf-8") as file:
        return file.read()
