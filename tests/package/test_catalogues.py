"""Every message has its wording in every language, and the French is typeset as French."""

import pickle
import re
from string import Formatter

import pytest

from phonoludic.build.catalogues import catalogue_files, messages_in_code, read_catalogue
from phonoludic.locale import catalogue, languages
from phonoludic.messages import InputError, Message, plural, quoted

IN_CODE = [message for message in messages_in_code() if message.id]


def forms(texts):
    return [texts] if isinstance(texts, str) else list(texts)


def fields(texts):
    return {name for text in forms(texts) for _, name, _, _ in Formatter().parse(text) if name}


@pytest.fixture(scope="module", params=catalogue_files(), ids=lambda path: path.stem)
def written(request):
    return read_catalogue(request.param)


def test_no_message_lacks_a_language(written):
    wordings = {message.id: written.get(message.id, message.context) for message in IN_CODE}
    assert [text for text, own in wordings.items() if not own or not all(forms(own.string))] == []


def test_no_catalogue_keeps_a_message_that_is_gone(written):
    used = {(message.id, message.context) for message in IN_CODE}
    assert [own.id for own in written if own.id and (own.id, own.context) not in used] == []


def test_a_wording_has_the_fields_of_its_english(written):
    worded = [own for own in written if own.id and all(forms(own.string))]
    assert [own.id for own in worded if fields(own.id) != fields(own.string)] == []


def test_the_compiled_catalogue_is_the_written_one(written):
    assert written.locale_identifier in languages()
    compiled = catalogue(written.locale_identifier)
    plain = [own for own in written if own.id and not own.pluralizable and not own.context]
    assert [own.id for own in plain if compiled.gettext(own.id) != (own.string or own.id)] == []


def test_french_has_a_space_before_its_tall_signs_and_inside_its_quotes():
    french = read_catalogue(next(path for path in catalogue_files() if path.stem == "fr"))
    texts = [text for own in french if own.id for text in forms(own.string)]
    without_fields = {text: re.sub(r"\{[^}]*\}", "x", text) for text in texts}
    unspaced = re.compile(r"[\w»)][;:?!](\s|$)|«\S|\S»")
    assert [text for text, bare in without_fields.items() if unspaced.search(bare)] == []


@pytest.mark.parametrize(
    "expected", ["de Léa", "d'Anne", "d'Émile", "d'Hélène", "d'Yves", "de Yann", "de 2"]
)
def test_a_wording_can_elide_before_a_vowel(expected):
    name = re.sub("^de |^d'", "", expected)
    assert str(Message("{name:de |d'}", name=name)) == expected


def test_values_are_written_as_the_language_writes_them():
    message = Message(
        "{many:,} {share:.1%} {words}", many=12000, share=0.5, words=[quoted("a")] * 2
    )
    assert message.explain("en") == '12,000 50.0% "a", "a"'
    assert message.explain("fr") == "12\u202f000 50,0 % « a », « a »"


def test_zero_is_plural_in_english_and_singular_in_french():
    message = plural("{place} must have {count} item", "{place} must have {count} items")
    assert message.given(place="x", count=0).explain("en") == "x must have 0 items"
    assert message.given(place="x", count=0).explain("fr") == "x doit avoir 0 élément"


def test_a_value_stays_text():
    assert str(Message("{word}", word="{count}\x1b[2J")) == "{count}\ufffd[2J"


def test_an_error_keeps_its_languages_when_pickled():
    error = pickle.loads(pickle.dumps(InputError("{key} is missing", key=quoted("x"))))
    assert (str(error), error.explain("fr")) == ('"x" is missing', "il manque « x »")
