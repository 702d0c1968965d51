"""Epitran, as an engine that can be chosen instead of ours."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from pathlib import Path
from types import ModuleType
from typing import Any

from phonoludic.messages import Message, PhonoludicError

_LOADING = threading.Lock()  # two threads at once would put back each other's stand-ins


@cache
def epitran_transcriber() -> Callable[[str], str]:
    """Return epitran's transcriber for French."""
    with _LOADING:
        try:
            # Importing epitran calls basicConfig, which would silence the host's logging.
            with _replaced(logging, "basicConfig", lambda **_: None):
                from epitran import Epitran
            from panphon import featuretable
        except ImportError as error:
            advice = Message(
                "the epitran engine needs the extra phonoludic[epitran]; "
                "install it with: pip install epitran"
            )
            raise PhonoludicError(advice) from error
        # panphon would read its table of IPA in the locale's encoding.
        with _replaced(featuretable, "files", lambda package: _Utf8Path(str(files(package)))):
            transcribe: Callable[[str], str] = Epitran("fra-Latn").transliterate
    return transcribe


class _Utf8Path(type(Path())):  # type: ignore[misc]  # Path itself is a base only from Python 3.12
    def open(self, mode: str = "r", **options: Any) -> Any:
        if "b" not in mode:
            options["encoding"] = "utf-8"
        return super().open(mode, **options)


@contextmanager
def _replaced(module: ModuleType, name: str, stand_in: Callable[..., object]) -> Iterator[None]:
    """Replace a module's function, if it has it. The host's other threads keep the real one."""
    real, loader = getattr(module, name, None), threading.get_ident()
    if real is None:
        yield
        return

    def by_thread(*arguments: object, **options: object) -> object:
        return (stand_in if threading.get_ident() == loader else real)(*arguments, **options)

    setattr(module, name, by_thread)
    try:
        yield
    finally:
        setattr(module, name, real)
