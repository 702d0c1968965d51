"""A worker process. It reads calls from its input, and writes what each gives, both pickled."""

import argparse
import os
import pickle
import signal
import struct
import sys
import threading
import traceback
from queue import SimpleQueue
from typing import Any

from phonoludic.collector import collect_seldom
from phonoludic.messages import InputError

LENGTH = struct.Struct("<Q")  # comes before each outcome


def _work(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends its workers
    if hasattr(os, "nice"):
        os.nice(niceness)
    collect_seldom()
    calls: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(calls,), daemon=True).start()
    while True:
        function, arguments = calls.get()
        try:
            outcome = function(*arguments)
        except InputError as error:
            outcome = error
        except MemoryError:
            outcome = InputError("there is not enough memory for this input")
        data = pickle.dumps(outcome)
        sys.stdout.buffer.write(LENGTH.pack(len(data)) + data)
        sys.stdout.buffer.flush()


def _listen(calls: SimpleQueue[Any]) -> None:
    """The input ends with the server, however that dies. So does the worker then, busy or not."""
    try:
        # Not sys.stdin, whose lock this thread would still hold when a crash ends the process.
        with open(sys.stdin.fileno(), "rb", closefd=False) as source:
            while source.peek():
                calls.put(pickle.load(source))
    except Exception:
        traceback.print_exc()
    os._exit(0)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("niceness", type=int)
    _work(parser.parse_args().niceness)
