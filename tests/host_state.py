"""Call the whole library, and print as JSON what each call changed in the process.

With the argument "configured", the host has first made settings of its own.
"""

import builtins
import csv
import decimal
import gc
import json
import locale
import logging
import multiprocessing
import os
import random
import signal
import socket
import sys
import threading
import warnings
from importlib import import_module
from pathlib import Path

DEPENDENCIES = ("numpy", "pandas", "requests", "urllib3")


def is_about_a_dependency(rule):
    """A package may filter its own warnings when it is imported, as it would for the host."""
    _, message, category, _, _ = rule
    subject = message.pattern if message else category.__module__
    return subject.startswith(DEPENDENCIES)


def state():
    root = logging.getLogger()
    found = {
        "environment": dict(os.environ),
        "folder": (os.getcwd(), sorted(os.listdir())),
        "logging": (root.level, root.handlers, root.manager.disable, logging.getLoggerClass()),
        "logging's functions": (logging.basicConfig, logging.getLogRecordFactory()),
        "warnings": [rule for rule in warnings.filters if not is_about_a_dependency(rule)],
        "hooks": (warnings.showwarning, sys.excepthook, threading.excepthook, builtins.open),
        "random": hash(random.getstate()),
        "signals": [signal.getsignal(number) for number in sorted(signal.valid_signals())],
        "csv": (csv.field_size_limit(), csv.list_dialects()),
        "limits": (sys.getrecursionlimit(), sys.get_int_max_str_digits(), sys.getswitchinterval()),
        "path": sys.path,
        "streams": (sys.stdin, sys.stdout, sys.stderr, sys.stdout.errors),
        "locale": locale.setlocale(locale.LC_ALL),
        "decimal": (decimal.getcontext().prec, decimal.getcontext().rounding),
        "gc": (gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()),
        "threads": threading.active_count(),
        "start method": multiprocessing.get_start_method(allow_none=True),
        "socket timeout": socket.getdefaulttimeout(),
    }
    if CONFIGURED:
        found["numpy"] = (np.geterr(), np.get_printoptions(), np.random.get_state()[1].tolist())
        found["blas"] = [pool["num_threads"] for pool in threadpoolctl.threadpool_info()]
    return {name: repr(value) for name, value in found.items()}


def played(name, deck):
    game = import_module(f"phonoludic.games.{name}")
    game.read_deck(deck)
    position = game.new(2, seed=0)
    for _ in range(5):
        position, _ = position.apply(game.Bot().move(position, position.waiting[0]))
    return game.from_json(position.to_json()).view(0)


FILES = {
    "words.csv": "chamou,ʃamu\n",
    "own.rules": "extends midi\n",
    "tiles.csv": "SCIE,TRONC,CHAT,PEAU\n",
    "riddles.csv": "theme,definition,clue,wordplay,original\n"
    "Livres,Une fenêtre de poète,Les Misérables,Victor Hublot,Victor Hugo\n",
}
CALLS = {
    "match": lambda p: p.match("MÂT", "RONK").to_dict(),
    "to_ipa": lambda p: p.to_ipa("les 21 zorglubix de Dvořákix coûtent 3,50 €"),
    "to_ipa, by epitran": lambda p: p.to_ipa("garçon", engine="epitran"),
    "pronounce": lambda p: p.pronounce("schtroumpfazouille"),
    "judge": lambda p: p.judge("victor ubleau", "Victor Hublot", original="Victor Hugo").explain(),
    "homophones": lambda p: p.homophones("ver"),
    "splits": lambda p: p.splits("chapeau"),
    "pairs": lambda p: list(p.pairs(["SCIE", "TRONC"])),
    "compare_accents": lambda p: next(iter(p.compare_accents("standard", "midi"))),
    "derive": lambda p: p.derive("petite", accent="quebec"),
    "find_words": lambda p: list(p.find_words("a ʒ #")),
    "puns": lambda p: p.puns("la mer Noire"),
    "rhymes": lambda p: p.rhymes("amour"),
    "neighbours": lambda p: p.neighbours("amour"),
    "minimal_pairs": lambda p: list(p.minimal_pairs("y", "u")),
    "functional_load": lambda p: p.functional_load("y", "u"),
    "charades": lambda p: p.charades("chapeau"),
    "compare": lambda p: p.compare("mer", "père"),
    "transcribe": lambda p: p.transcribe("les oiseaux"),
    "Accent": lambda p: p.Accent.from_file("own.rules"),
    "Lexicon": lambda p: p.Lexicon.from_file("words.csv"),
    "syllabus": lambda _: played("syllabus", "tiles.csv"),
    "deconnaissance": lambda _: played("deconnaissance", "riddles.csv"),
}

if __name__ == "__main__":
    CONFIGURED = sys.argv[1] == "configured"
    if CONFIGURED:
        os.environ["KMP_DUPLICATE_LIB_OK"] = "FALSE"
        import numpy as np
        import threadpoolctl

        logging.basicConfig(level=logging.DEBUG)
        np.seterr(all="raise")
        threadpoolctl.threadpool_limits(2)
    for name, content in FILES.items():
        Path(name).write_text(content, encoding="utf-8")
    before, changes = state(), {}
    import phonoludic

    for name, call in CALLS.items():
        call(phonoludic)
        after = state()
        changes[name] = {key: after[key] for key in after if after[key] != before[key]}
        before = after
    print(json.dumps(changes))
