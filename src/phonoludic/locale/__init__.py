"""The gettext catalogues. English is the text in the code, and each `.po` file translates it."""

import gettext
import os
from functools import cache

from phonoludic.resources import resource_path

ENGLISH = "en"
COMPILED_FOLDER = resource_path("_data/locale")


@cache
def languages() -> tuple[str, ...]:
    """Return the code of each language, English first."""
    compiled = os.listdir(COMPILED_FOLDER) if os.path.isdir(COMPILED_FOLDER) else []
    return ENGLISH, *sorted(name.removesuffix(".mo") for name in compiled)


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    """Return the catalogue of one of the `languages()`."""
    if language == ENGLISH:
        return gettext.NullTranslations()
    with open(os.path.join(COMPILED_FOLDER, f"{language}.mo"), "rb") as file:
        return gettext.GNUTranslations(file)
