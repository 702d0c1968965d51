"""The languages of explanations."""

from collections.abc import Mapping

from phonoludic.messages import Message, unknown_choice

LANGUAGES = ("en", "fr")


def in_language(sentences: Mapping[str, str], language: str) -> str:
    """Return one of the wordings of a sentence."""
    if language not in LANGUAGES:
        raise unknown_choice(Message("language"), language, LANGUAGES)
    return sentences[language]


def by_language(pairs: Mapping[str, tuple[str, str]]) -> dict[str, dict[str, str]]:
    """Turn a table of English and French sentences into one that takes a language."""
    return {key: dict(zip(LANGUAGES, pair, strict=True)) for key, pair in pairs.items()}
