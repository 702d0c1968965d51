"""One fuzz target for each parser. Any error but the project's own is a fault.

`run.py` drives them with atheris, and `test_targets.py` replays their seeds.
"""

import io
import json
import sys
import tempfile
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from unittest.mock import patch

from phonoludic import Accent, Lexicon, PhonoludicError, derive, judge, match, to_ipa
from phonoludic.cli import accent_trial, main
from phonoludic.games import deconnaissance, syllabus
from phonoludic.queries import query_named
from phonoludic.text.files import read_text
from phonoludic.text.table import Table

LAYOUTS = [query_named(name).layout for name in ("ipa", "judge", "match", "pairs")]
LAYOUTS += [accent_trial.LAYOUT]
COMMANDS = ["match", "ipa", "judge", "homophones", "splits"]
FOLDER = tempfile.TemporaryDirectory()


def saved(content):
    path = Path(FOLDER.name) / "input"
    path.write_bytes(content)
    return path


def tables(content):
    for layout in LAYOUTS:
        with suppress(PhonoludicError):
            lines = read_text(saved(content)).split("\n")
            numbers = [row.line for row in Table(layout).rows(lines)]
            assert numbers == sorted(set(numbers))
    path = saved(content)
    for read in (Lexicon.from_file, syllabus.read_deck, deconnaissance.read_deck):
        with suppress(PhonoludicError):
            read(path)


def rule_files(content):
    with suppress(PhonoludicError):
        rules = Accent.from_file(saved(content))
        rules.to_dict()
        match("MÂT", "ROND", accent=rules).to_dict()
        derive("les petites haches d'une amie", accent=rules)


def saves(content):
    for game in (syllabus, deconnaissance):
        try:
            state = game.from_json(read_text(saved(content)))
        except PhonoludicError:
            continue
        assert game.from_json(state.to_json()).to_json() == state.to_json()
        for player in range(state.players):
            state.view(player)
        if not state.over:
            with suppress(PhonoludicError):
                state.apply(game.Bot().move(state, state.waiting[0]))


def typed_text(content):
    text = content.decode(errors="surrogateescape")
    first, _, second = text.partition("\n")
    for call in (
        lambda: to_ipa(text),
        lambda: match(first, second).explain(),
        lambda: judge(first, second).explain(),
        lambda: judge(first, "Victor Hublot", original="Victor Hugo").explain(),
    ):
        with suppress(PhonoludicError):
            call()


class Pipe(io.BytesIO):
    def seekable(self):
        return False


def line_protocol(content):
    """The first byte picks the command."""
    command = COMMANDS[content[0] % len(COMMANDS)] if content else "match"
    lines, out = content[1:], io.StringIO()
    with (
        patch.object(sys, "stdin", io.TextIOWrapper(Pipe(lines))),
        redirect_stdout(out),
        redirect_stderr(io.StringIO()),
    ):
        assert main([command, "--file", "-", "--json"]) in (0, 2)
    numbers = [json.loads(reply)["line"] for reply in out.getvalue().splitlines()]
    if not lines.startswith((b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff")):  # wider than bytes
        assert numbers == [n for n, line in enumerate(lines.splitlines(), 1) if line.strip(b" \t")]


def small_saves():
    riddle = deconnaissance.Riddle("Mer", "À bord", "Cosette", "Victor Hublot", "Victor Hugo")
    tiles = [("MÂT",), ("ROND",), ("CHAT",), ("PEAU",), ("SCIE",), ("TRONC",)]
    for game, deck in ((deconnaissance, [riddle]), (syllabus, tiles)):
        state = game.new(2, seed=1, deck=deck)
        for _ in range(6):
            yield json.dumps(json.loads(state.to_json()), ensure_ascii=False)
            if not state.over:
                state, _ = state.apply(game.Bot("hard").move(state, state.waiting[0]))


SEEDS = {
    tables: [
        'Jeudi soir\n\nn°;Carte 2;Carte 1;note\n1;ROND;MÂT;"sur\ndeux lignes"\n',
        "haut,bas,gauche,droite\nMÂT,ROND,CHAT,PEAU\n".encode("cp850"),
        "mot\tapi\tinterdit\nZébu\t/zebu/\tFAUX\ncitron\t\tVRAI\n".encode("utf-16"),
        "sep=|\nthème|définition|indice|réponse|original\nMer|À bord|Cosette|Hublot|Hugo\n",
        "# mots\nBach,bak\ncitron;banni\nchamou\n",
        "answer,wordplay,x\nmer,mère,la mer\n",
        "mot 1,mot 2,attendu\nver,vert,same\n",
    ],
    rule_files: [
        "extends standard\n% a comment\ndevoicing: b -> p / _ #\n",
        "::front:: = i|e|ɛ\nt -> s / (a|o) _ ::front:: (optional)\nə -> 0\n<t> -> t\n",
        "extends quebec\nɔ̃ ɑ̃ -> ɔ̃ / ::consonant:: _ ::vowel::\n",
        "@few = ami, *ot\n[bd]+ -> t͡s / [^ia] (ʁ)? . _ (only @few) (listeners in *â*)\n",
        "<h> -> h\nextends swiss\n[+syl, -nasal] -> [+long] / _ (l|ʁ)+ . (except mer) (speakers)\n",
    ],
    saves: list(small_saves()),
    typed_text: [
        "MÂT\nROND",
        "K\n7",
        "euh, c'est pas victor ubleau ?\nVictor Hublot",
        "Le 1er mai 1998, M. Dupont-d'Œuf a payé 12,50 € à 14h30 (XIVe s.), n° 06 12 34 56 78.",
    ],
    line_protocol: [
        '\0SCIE,TRONC\n"MAT,ROND\r\n{"cards": ["a", "b"], "rules": {"names": false}, "word": "x"}',
        '\1texte\nles oiseaux\n{"text": "21 chats", "liaison": false}\n',
        '\2answer;wordplay\nmer;mère\n{"answer": "a", "wordplay": ["b"], "spoken": true}\n',
        '\3ver\n{"word": "ver", "accent": "midi", "vocabulary": "all"}\n',
        '\4marron\n{"word": "cinéma", "parts": 3, "limit": 2}\n',
    ],
}
TARGETS = {target.__name__: target for target in SEEDS}


def seeds_of(name):
    return [seed.encode() if isinstance(seed, str) else seed for seed in SEEDS[TARGETS[name]]]
