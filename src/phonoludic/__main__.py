"""`python -m phonoludic` is the same as the `phonoludic` command."""

import sys

from phonoludic.cli import main

sys.exit(main())
