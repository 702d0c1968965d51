"""Which lines of this rule file are wrong?"""

from typing import NamedTuple

from phonoludic.asking.query import JsonObject, Query
from phonoludic.messages import InputError, Message
from phonoludic.phonology.accent import Accent
from phonoludic.phonology.idle_rules import idle_rule_remarks
from phonoludic.phonology.rule_file import RuleFileError

_MOST_ERRORS = 20


class Review(NamedTuple):
    """The fault of each faulty line, and the remarks on the other lines, each with its own."""

    errors: dict[int | None, Message]
    remarks: list[tuple[int | None, Message]]


def review(text: str) -> Review:
    """Check a rule file. The parser stops at a fault, so that line is blanked to find the next."""
    errors: dict[int | None, Message] = {}
    for _ in range(_MOST_ERRORS):
        try:
            accent = Accent(text)
        except RuleFileError as error:
            errors.setdefault(error.line, error.problem)
            lines = text.splitlines()
            lines[error.line - 1] = "%"
            text = "\n".join(lines)
        except InputError as error:
            return Review(errors | {None: error.message}, [])
        else:
            remarks = idle_rule_remarks(accent.compiled)
            return Review(errors, [(accent.lines.get(one.values["rule"]), one) for one in remarks])
    return Review(errors, [])


class AccentCheck(Query[Review]):
    """`accent-check`, for an editor of rule files."""

    function = review
    summary = Message("list the faulty lines of a rule file")
    is_a_command = False

    def answer(self) -> JsonObject:
        """Return the errors with their lines, and the remarks with theirs."""
        errors, remarks = self.result
        return {
            "errors": [{"line": line, "error": self.say(error)} for line, error in errors.items()],
            "remarks": [self.say(remark) for _, remark in remarks],
            "remark_lines": [line for line, _ in remarks],
        }


QUERY = AccentCheck
