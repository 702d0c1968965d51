"""`python -m phonoludic` is the same as the `phonoludic` command."""

import sys

from phonoludic.cli import main

if __name__ == "__main__":
    sys.exit(main())
