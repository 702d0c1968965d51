"""What released programs rely on. A line here may be added to, but never changed or removed."""

import inspect
import json
import re

import pytest
from conftest import ROOT

import phonoludic
from phonoludic.games import deconnaissance, syllabus
from phonoludic.web.application import application
from phonoludic.web.schemas import Snapshot
from phonoludic.web.tables.options import SyllabusOptions
from phonoludic.web.tables.room import Room
from phonoludic.web.tables.table import Table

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
    "match": f"--word --exclude --rules --strict --accent --vocabulary {QUERY}",
    "ipa": f"--engine --no-liaison --syllables --explain --accent --alphabet {QUERY}",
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
    "answered": "player answer wordplay original verdict",
    "moved": "player roll start end challenge",
    "ended": "winner",
}


def written(function):
    signature = inspect.signature(function)
    bare = [p.replace(annotation=inspect.Parameter.empty) for p in signature.parameters.values()]
    return str(inspect.Signature(bare))[1:-1]


def test_the_package_exports_these_names_with_these_signatures():
    assert set(phonoludic.__all__) == {*SIGNATURES, *TYPES.split()}
    assert all(isinstance(getattr(phonoludic, name), type) for name in TYPES.split())
    assert {name: written(getattr(phonoludic, name)) for name in SIGNATURES} == SIGNATURES


def test_rules_have_these_fields_and_defaults():
    assert phonoludic.Rules().to_dict() == {
        "silent_letters": True,
        "as_spelled": True,
        "strict_spelling": False,
        "conjugated": True,
        "names": True,
    }


TABLE_OPTIONS = "names=None, accent='standard', lexicon=None, family=False"
ADDED_TO_ENGINES = {
    syllabus: ("Claim", "vocabulary='dictionary'"),
    deconnaissance: ("riddles", "reader='player', themes=None, difficulty=None"),
}


@pytest.mark.parametrize(
    ("game", "names", "new"),
    [
        (syllabus, "Lay Pass Veto", "players, *, seed, deck=None, rules='standard', youngest=0"),
        (
            deconnaissance,
            "Advance Answer Overrule Pass Riddle",
            "players, *, seed, deck=None, finish=30, challenges=None, second_try=True",
        ),
    ],
)
def test_the_engines_have_the_same_shape(game, names, new):
    shared = "Bot Event IllegalMoveError Move State View from_json new read_deck"
    added, options = ADDED_TO_ENGINES[game]
    assert set(game.__all__) >= {*f"{shared} {names} {added} Resign move_from_dict".split()}
    assert written(game.new) == f"{new}, {options}, {TABLE_OPTIONS}"
    assert {"hint", "names", "race", "step"} <= set(dir(game.new(2, seed=0)))
    members = "apply from_json legal_moves opening over players to_json view waiting winner"
    assert set(members.split()) <= set(dir(game.new(2, seed=0)))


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
    assert list(json.loads(shell(*command.split(), "--json")[1].splitlines()[0])) == keys.split()


def test_match_has_the_flag_all(shell):
    assert "--all" in shell("match", "--help")[1]


def test_ipa_has_three_levels_of_liaison(shell):
    assert "--liaison {none,obligatory,usual,all}" in shell("ipa", "--help")[1]
    assert len({phonoludic.to_ipa("il est ici", liaison=level) for level in (True, "usual")}) == 2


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


@pytest.mark.parametrize("game", [syllabus, deconnaissance])
def test_a_save_of_format_1_opens_whole_and_plays_to_its_end(game):
    name = game.__name__.rpartition(".")[2]
    text = (ROOT / "tests" / "cases" / "saves" / f"{name}-1.json").read_text("utf-8")
    state = game.from_json(text)
    while not state.over:
        state, _ = state.apply(game.Bot().move(state, state.waiting[0]))
    assert state.winner is not None


def test_the_server_has_these_routes_and_keys():
    paths = application(None, rate=0).openapi()["paths"]
    commands = (
        "match ipa judge homophones splits puns pairs derive find rhymes neighbours minimal-pairs"
        " accent-compare accent-check about health qr tables"
    )
    at_a_table = " /seats /start /moves /claims /motions /votes /hint /events"
    assert set(paths) >= {f"/api/{name}" for name in commands.split()}
    assert set(paths) >= {"/", *(f"/api/tables/{{table}}{name}" for name in at_a_table.split(" "))}
    table = Table("BBBBBB", "syllabus", SyllabusOptions(), 0)
    keys = "table game player names people options step over view moment last_event motion clock"
    assert set(Room(table, None).snapshot(None)) == set(Snapshot.model_fields) >= {*keys.split()}
