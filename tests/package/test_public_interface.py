"""What the manual shows, on which programs rely. The product may add to it, but not take away."""

import inspect
import json
import re

import pytest
from conftest import ROOT
from serving import Server

import phonoludic
from phonoludic.games import deconnaissance, syllabus

SEARCH = "accent='standard', vocabulary='common', lexicon=None"
SIGNATURES = {
    "to_ipa": "text, *, liaison=True, accent='standard', alphabet='ipa', engine='lexicon', "
    "lexicon=None",
    "pronounce": "word, *, lexicon=None",
    "match": "*cards, rules='standard', accent='standard', vocabulary='dictionary', word=None, "
    "exclude=(), lexicon=None",
    "pairs": "cards, *, rules='standard', accent='standard', vocabulary='dictionary', lexicon=None",
    "splits": "word, *, parts=2, limit=20, rules='standard', accent='standard', lexicon=None",
    "homophones": "word, *, accent='standard', vocabulary='dictionary', lexicon=None",
    "compare_accents": "first, second, *, vocabulary='common', by_lemma=False",
    "derive": "text, *, accent='standard', lexicon=None",
    "find_words": f"pattern=None, *, part_of_speech=None, syllables=None, {SEARCH}",
    "rhymes": f"word, *, shared=2, syllables=None, limit=50, {SEARCH}",
    "puns": "phrase=None, *, mechanism=None, theme=(), coarse=False, limit=20, accent='standard', "
    "lexicon=None",
    "neighbours": f"word, *, {SEARCH}",
    "minimal_pairs": f"first, second, *, {SEARCH}",
    "functional_load": f"first, second, *, {SEARCH}",
    "judge": "answer, wordplay, *, original=None, spoken=False, accent='standard', lexicon=None",
    "Accent": "text, *, name='custom'",
    "Lexicon": "add=(), bar=()",
}
TYPES = "Contrast Judgement Match PhonoludicError Reading Rules Word Load Rhyme Step Pun"
WORD = "spelling ipa lemma kind frequency rare source part_of_speech syllables"
MATCH = "cards ipa accepted words reason nearest"
QUERY = "--file --words --json --lang --csv"
FLAGS = {
    "match": f"--word --exclude --all --rules --strict --accent --vocabulary {QUERY}",
    "ipa": f"--engine --liaison --no-liaison --syllables --explain --accent --alphabet {QUERY}",
    "judge": f"--also --original --spoken --accent {QUERY}",
    "homophones": f"--accent --vocabulary {QUERY}",
    "splits": f"--parts --limit --rules --strict --accent {QUERY}",
    "pairs": f"--rules --strict --accent --vocabulary {QUERY}",
    "accent": "--limit --vocabulary --words --json --lang --csv --by-lemma",
    "derive": f"--accent {QUERY}",
    "find": f"--part-of-speech --syllables --limit --accent --vocabulary {QUERY}",
    "rhymes": f"--shared --syllables --limit --accent --vocabulary {QUERY}",
    "puns": f"--mechanism --theme --coarse --limit --accent {QUERY}",
    "deck": "--game --output --accent --words --json --lang",
    "neighbours": f"--accent --vocabulary {QUERY}",
    "minimal-pairs": f"--limit --accent --vocabulary {QUERY}",
    "serve": "--host --port --data --rate",
    "play": "--humans --bots --level --seed --strict --deck --wait --save --resume --json --lang"
    " --names --accent --words --family --rules --vocabulary --reader --theme --difficulty",
    "check": "--json --lang",
}
EVENTS = {
    "dealt": "piles stock",
    "word": "player cards word",
    "answered": "player answer verdict",
    "moved": "player roll start end challenge",
    "ended": "winner",
}


def written(function):
    signature = inspect.signature(function)
    bare = [p.replace(annotation=inspect.Parameter.empty) for p in signature.parameters.values()]
    return str(inspect.Signature(bare))[1:-1]


def lacking(function, shown):
    """Return what a function's signature lacks of the one that the manual shows."""
    own = written(function)
    if own.partition(", *, ")[0] != shown.partition(", *, ")[0] and "*cards" not in shown:
        return [shown]
    return [part for part in shown.split(", ") if part not in own.split(", ")]


def test_the_package_exports_these_names_with_these_signatures():
    assert set(phonoludic.__all__) >= {*SIGNATURES, *TYPES.split()}
    assert all(isinstance(getattr(phonoludic, name), type) for name in TYPES.split())
    for name, shown in SIGNATURES.items():
        assert lacking(getattr(phonoludic, name), shown) == [], name


def test_the_manual_shows_every_export():
    manual = (ROOT / "docs" / "api.md").read_text("utf-8")
    assert [name for name in phonoludic.__all__ if f"`{name}" not in manual] == []


def test_rules_have_these_fields_and_defaults():
    assert phonoludic.Rules().to_dict() == {
        "silent_letters": True,
        "as_spelled": True,
        "strict_spelling": False,
        "conjugated": True,
        "names": True,
    }


TABLE_OPTIONS = {"names": None, "accent": "standard", "lexicon": None, "family": False}
ENGINES = {
    syllabus: (
        "Claim Lay Veto",
        {"deck": None, "rules": "standard", "youngest": 0, "vocabulary": "dictionary"},
    ),
    deconnaissance: (
        "Advance Answer Overrule Riddle riddles",
        {"deck": None, "finish": 30, "challenges": None, "second_try": True, "reader": "player"}
        | {"themes": None, "difficulty": None},
    ),
}


@pytest.mark.parametrize("game", ENGINES)
def test_the_engines_have_the_same_shape(game):
    names, defaults = ENGINES[game]
    shared = "Bot Event IllegalMoveError Move Pass Resign State View from_json move_from_dict new"
    assert set(game.__all__) >= {*f"{shared} read_deck {names}".split()}
    state = game.new(2, seed=0)
    assert game.new(2, seed=0, **defaults, **TABLE_OPTIONS).to_json() == state.to_json()
    members = "apply from_json hint legal_moves names opening over players race step to_json view"
    assert {*members.split(), "waiting", "winner"} <= set(dir(state))


@pytest.mark.parametrize("command", FLAGS)
def test_each_command_has_these_flags(shell, command):
    listed = re.findall(
        r"^  (--[a-z-]+)", shell(command, "--help")[1].partition("options:")[2], re.M
    )
    assert set(listed) >= set(FLAGS[command].split())


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("match MÂT ROND", f"{MATCH} explanation"),
        ("pairs MÂT ROND", MATCH),
        ("splits marron", MATCH),
        ("homophones ver", WORD),
        ("ipa chat", "text ipa words unread"),
        ("judge mer mère", "verdict score reason explanation"),
        ("accent list", "name rules"),
        ("derive rose", "rule ipa"),
        ("find aʒ# --limit 1", WORD),
        ("rhymes rose", "word shared gender"),
        ("neighbours rose", WORD),
        ("minimal-pairs y u --limit 1", "first second load minimal_pairs"),
        ("puns marron", "wordplay original mechanism score"),
        ("check", "file sound problem"),
        ("accent compare standard quebec --limit 1", "first second accent rule"),
    ],
)
def test_json_has_these_keys(shell, command, keys):
    first = json.loads(shell(*command.split(), "--json")[1].splitlines()[0])
    assert set(first) >= set(keys.split())


def test_ipa_has_four_levels_of_liaison(shell):
    text = "les amis sont ici, mais ils vont arriver"
    levels = {"none": False, "obligatory": True, "usual": "usual", "all": "all"}
    for flag, level in levels.items():
        assert shell("ipa", text, "--liaison", flag)[1].strip() == phonoludic.to_ipa(
            text, liaison=level
        )


def test_a_reading_has_these_keys():
    assert list(phonoludic.pronounce("chat")[0].to_dict()) == [
        "ipa",
        "syllables",
        "alignment",
        "source",
    ]


def test_the_fixed_events_have_these_keys(shell):
    events = [
        json.loads(line)
        for game in ("syllabus", "deconnaissance")
        for line in shell("play", game, "--humans", 0, "--seed", 1, "--json")[1].splitlines()
    ]
    keys = {event["event"]: set(event) for event in events}
    assert [kind for kind, names in EVENTS.items() if not keys[kind] >= set(names.split())] == []


def test_the_server_has_these_routes_and_keys(tmp_path):
    with Server(tmp_path) as server:
        paths = server.client.get("/openapi.json").json()["paths"]
        seat = server.post("tables", {"game": "syllabus", "name": "A"}).json()
        snapshot = server.client.get(f"/api/tables/{seat['table']}").json()
    commands = (
        "match ipa judge homophones splits puns pairs derive find rhymes neighbours minimal-pairs"
        " accent-compare accent-check health tables"
    )
    at_a_table = " /seats /start /moves /claims /motions /votes /hint /events"
    assert set(paths) >= {f"/api/{name}" for name in commands.split()}
    assert set(paths) >= {f"/api/tables/{{table}}{name}" for name in at_a_table.split(" ")}
    assert set(seat) >= {"table", "player", "token"}
    keys = "names people options step over view moment last_event motion clock"
    assert set(snapshot) >= set(keys.split())


@pytest.mark.parametrize("game", ENGINES)
def test_a_save_of_format_1_opens_whole_and_plays_to_its_end(game):
    name = game.__name__.rpartition(".")[2]
    text = (ROOT / "tests" / "cases" / "saves" / f"{name}-1.json").read_text("utf-8")
    state = game.from_json(text)
    while not state.over:
        state, _ = state.apply(game.Bot().move(state, state.waiting[0]))
    assert state.winner is not None
