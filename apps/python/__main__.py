"""`python THIS MODULE ARGUMENT...` runs cardpuzzle.MODULE.main. THIS is this folder, or its zip."""

import os
import sys

from cardpuzzle import run_module

if sys.hexversion < 0x03090000:
    sys.exit(sys.version)
# The program removes that folder when it ends.
if "CARDPUZZLE_TMPDIR" in os.environ:
    os.environ["TMPDIR"] = os.environ["CARDPUZZLE_TMPDIR"]
sys.exit(run_module(sys.argv[1], sys.argv[2:]))
