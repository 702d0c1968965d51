"""The app words everything from the shared catalogue."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from serving import MARRON

from phonoludic.build.catalogues import messages_in_code
from phonoludic.messages import Message
from phonoludic.resources import resource_path

from .scenes import table

FIRST_LITERAL = re.compile(r"""\b(?:say|plural|inContext)\(\s*(["'])((?:\\.|(?!\1).)*)\1""")
ANY_CALL = re.compile(r"(?<!function )\b(?:say|plural|inContext)\(")
CALL = """async ([catalogue, name, values]) => {
    const language = await import("./app/language.js");
    language.speak(catalogue);
    return language[name](...values);
}"""


def test_the_extractor_finds_every_message_of_the_app():
    """It misses one that is no literal, or that stands among the values of another."""
    found = set()
    for message in messages_in_code():
        first = message.context or (message.id[0] if message.pluralizable else message.id)
        found |= {(place, first) for place, _ in message.locations}
    package = Path(resource_path("web")).parent
    for path in package.glob("web/app/**/*.js"):
        code, place = path.read_text("utf-8"), path.relative_to(package).as_posix()
        literals = [text.replace("\\", "") for _, text in FIRST_LITERAL.findall(code)]
        assert len(literals) == len(ANY_CALL.findall(code)), place
        assert [text for text in literals if (place, text) not in found] == []


def test_fields_and_plurals_are_written_as_the_library_writes_them(phone):
    page, french = phone().page, {"language": "fr", "messages": {}}
    text = "au tour {name:de |d'}"
    for name in ["Anne", "Léa", "Élise", "Hugo", "Yves", "Yann", "Œdipe", "3"]:
        expected = Message(text, name=name).explain("fr")
        assert page.evaluate(CALL, [french, "say", [text, {"name": name}]]) == expected

    polish = {"language": "pl", "messages": {"tile": ["płytka", "płytki", "płytek"]}}
    french["messages"] = {"tile": ["tuile", "tuiles"]}
    for catalogue, words in [
        (french, {0: "tuile", 1: "tuile", 2: "tuiles", 1_000_000: "tuiles"}),
        (polish, {1: "płytka", 3: "płytki", 5: "płytek"}),
    ]:
        for count, word in words.items():
            values = ["tile", "tiles", {"count": count}]
            assert page.evaluate(CALL, [catalogue, "plural", values]) == word


def test_a_language_that_the_server_lists_is_offered_and_spoken(phone, server):
    lea = phone(locale="de-DE")
    lea.sees(lea.button("Open a table"))
    about = server.client.get("/api/about").json()
    about["languages"].append("de")
    german = {"language": "de", "messages": {"Open a table": "Tisch öffnen"}}
    lea.page.route("**/api/about", lambda route: route.fulfill(json=about))
    lea.page.route("**/api/messages?lang=de", lambda route: route.fulfill(json=german))
    lea.page.reload()
    lea.sees(lea.button("Tisch öffnen"))
    expect(lea(".language option")).to_have_text(["English", "français", "Deutsch"])


@pytest.mark.parametrize("route", [None, "**/claims*"], ids=["no letter", "wrong method"])
def test_a_refusal_is_in_the_chosen_language_with_its_no_break_spaces(phone, server, route):
    lea = phone(seat=table(server, "syllabus", **MARRON)[0], locale="en-GB")
    lea.tap("Menu")
    lea.box("Language").select_option("fr")
    lea.tap("Fermer")
    if route:
        lea.page.route(route, lambda request: request.continue_(method="PUT"))
    lea.box("Votre mot").fill("?!")
    lea.tap("Poser")
    lea.reads(".notice.no", re.compile("n'accepte pas" if route else "lettre"))
    assert not re.search("« | [»:?!]", lea("body").inner_text())
