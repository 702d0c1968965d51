"""What the saves of both games have in common."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from phonoludic.declared import JsonObject, checked, parsed
from phonoludic.messages import InputError, quoted
from phonoludic.text.typed import MAX_SAVE


class Header(msgspec.Struct):
    """How every save starts. Keys that no declaration has are ignored."""

    game: str
    format: int


def saved_data(text: str, game: str, newest_format: int) -> JsonObject:
    """Return the object in a saved game's JSON, refusing another game's or a newer format."""
    if not isinstance(text, str) or len(text) > MAX_SAVE:
        raise InputError(
            "a saved game is a JSON text of at most {most:,} characters", most=MAX_SAVE
        )
    with as_damage():
        data = parsed(text)
        header = checked(data, Header)
        if header.format < 1:
            raise InputError("its format is unknown")
    if header.game != game:
        raise InputError(
            "this is a saved game of {other}, not of {game}", other=quoted(header.game), game=game
        )
    if header.format > newest_format:
        raise InputError(
            "this game was saved by a newer phonoludic; this one reads format {newest}",
            newest=newest_format,
        )
    return data | {"options": {}} if header.format == 1 else data


@contextmanager
def as_damage() -> Iterator[None]:
    """Take what is refused in a saved game for damage to it."""
    try:
        yield
    except InputError as error:
        raise InputError("the saved game is damaged: {why}", why=error) from None
