"""`python THIS MODULE ARGUMENT...` runs cardpuzzle.MODULE.main. THIS is this folder, or its zip."""

import sys

from cardpuzzle import run_module

sys.exit(run_module(sys.argv[1], sys.argv[2:]))
