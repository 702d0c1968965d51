"""The `phonoludic` command: what each way of ending says, and its status."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

_FAULT = 70  # EX_SOFTWARE, in sysexits.h
_INTERRUPTED = 130
_PIPE_CLOSED = 141
_TRACEBACK_VARIABLE = "PHONOLUDIC_TRACEBACK"


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. The status is as in grep: 0 for yes, 1 for no, 2 for bad input."""
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:  # left to Python, it would exit 1, which means no
        with suppress(Exception):
            _report_fault(error)
        return _FAULT


def _run(arguments: list[str]) -> int:
    # Imported only here, so that a broken installation is a fault like any other.
    from phonoludic.collector import collect_seldom

    collect_seldom()
    from phonoludic.cli.commands import run_command
    from phonoludic.cli.output import BAD_INPUT, finish_streams, prepare_streams, warn
    from phonoludic.messages import Message, PhonoludicError, in_context

    prepare_streams()
    try:
        status = run_command(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        return _PIPE_CLOSED
    except PhonoludicError as error:
        problem = error.message
    except OSError as error:
        from phonoludic.text.files import cause_of

        cause = str(error) if error.filename else cause_of(error)
        problem = in_context("system error", "{cause}", cause=cause)
    except MemoryError:
        problem = Message("there is not enough memory for this input")
    else:
        return status
    finally:
        finish_streams()
    # Said only now, when the memory that the error held is free again.
    with suppress(OSError):
        warn(problem)
    finish_streams()
    return BAD_INPUT


def _report_fault(error: Exception) -> None:
    """Use nothing of the package, which may be what failed."""
    if sys.stderr is None:
        return
    if os.environ.get(_TRACEBACK_VARIABLE):
        import traceback

        traceback.print_exception(error)
        advice = ""
    else:
        advice = f"; try phonoludic check, or set {_TRACEBACK_VARIABLE}=1 to see where"
    # repr() escapes the control characters of any text that the error quotes.
    cause = f"{type(error).__name__}: {str(error)[:200]!r}"
    print(
        f"phonoludic: a fault in the program or its installation ({cause}){advice}", file=sys.stderr
    )
