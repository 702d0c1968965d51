"""Which lines of this rule file are wrong?"""

import re

from phonoludic.messages import InputError
from phonoludic.phonology.accent import Accent
from phonoludic.phonology.idle_rules import idle_rule_remarks
from phonoludic.queries import Command, JsonObject, Key

_MOST_ERRORS = 20


def _call(text: str) -> JsonObject:
    """The parser stops at the first fault, so each faulty line is blanked to find the next."""
    errors: dict[int | None, str] = {}
    remarks: list[str] = []
    for _ in range(_MOST_ERRORS):
        try:
            remarks += idle_rule_remarks(Accent(text).compiled)
            break
        except InputError as error:
            if not isinstance(text, str):
                raise
            if not (located := re.fullmatch(r"custom, line (\d+): (.*)", str(error), re.DOTALL)):
                errors[None] = str(error)
                break
            errors.setdefault(int(located[1]), located[2])
            lines = text.splitlines()
            lines[int(located[1]) - 1] = "%"
            text = "\n".join(lines)
    listed = [{"line": line, "error": error} for line, error in errors.items()]
    return {"errors": listed, "remarks": remarks}


COMMAND = Command({"text": Key(str, required=True)}, _call, lambda answer: answer)
