"""Every file that the index is packed from, so that a stale index is an error in a checkout."""

import os

from phonoludic.messages import DataError, Message
from phonoludic.resources import PACKAGE_FOLDER, resource_path

# Only a checkout has this folder.
TABLES_FOLDER = os.path.join(os.path.dirname(os.path.dirname(PACKAGE_FOLDER)), "data", "lexique")
# The facts that packing applies, and the code that applies them.
_FOLDERS = ". build build/sources g2p lexicon locale phonology phonology/comparisons text"
_KINDS = (".py", ".tsv", ".txt", ".rules", ".xz", ".npz")


def input_files() -> list[str]:
    """Return the paths of the index's inputs."""
    return [
        os.path.normpath(os.path.join(folder, name))
        for folder in (
            TABLES_FOLDER,
            os.path.join(TABLES_FOLDER, "names"),
            *map(resource_path, _FOLDERS.split()),
        )
        for name in sorted(os.listdir(folder))
        if name.endswith(_KINDS)
    ]


def inputs_digest() -> str:
    """Return a hash of the index's inputs."""
    import hashlib

    digest = hashlib.sha256()
    for path in input_files():
        with open(path, "rb") as file:
            digest.update(file.read())
    return digest.hexdigest()


def check_fresh(index_path: str, digest: str) -> None:
    """Refuse an index whose inputs have changed. They are hashed only when one is newer."""
    if not _in_checkout():
        return
    # The folder's own time shows a table that was removed.
    newest = max(map(os.path.getmtime, [TABLES_FOLDER, *input_files()]))
    if newest > os.path.getmtime(index_path) and inputs_digest() != digest:
        raise DataError(
            "the word index is older than the files that it is packed from; {repair}",
            repair=how_to_repair(),
        )


def how_to_repair() -> Message:
    """Say how to get the packed files afresh."""
    if _in_checkout():
        return Message("run: python -m phonoludic.build pack")
    return Message("install phonoludic again, with pip's --force-reinstall")


def _in_checkout() -> bool:
    return os.path.exists(os.path.join(TABLES_FOLDER, "corrections.tsv"))
