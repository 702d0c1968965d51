"""wordfreq's French list: how common each spelling is, as a word or a name, in any case."""

import gzip
import re
from collections.abc import Iterator

import msgpack

_ZIPF_OF_FIRST_BIN = 900  # the file has a bin for each hundredth of a Zipf unit, from 9 down
_FORM = re.compile("[a-zà-öø-ÿœ]+(?:'[a-zà-öø-ÿœ]+)?")


def rows(content: bytes) -> Iterator[tuple[str, str]]:
    """Yield each form with a hundred times its Zipf value: 300 is one use in a million."""
    _, *bins = msgpack.unpackb(gzip.decompress(content))
    for number, forms in enumerate(bins):
        yield from (
            (form, str(_ZIPF_OF_FIRST_BIN - number)) for form in filter(_FORM.fullmatch, forms)
        )
