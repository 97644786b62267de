"""The page's heavy calls in Chromium, against the same calls in native code."""

import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

if shutil.which("chromium-headless-shell") and shutil.which("npm"):
    subprocess.run([ROOT / "run", "web"], check=True, stdout=subprocess.DEVNULL)
    subprocess.run(["node", ROOT / "tests" / "web" / "bench.mjs"], check=True)
else:
    print("\nThe page is not measured: that needs chromium-headless-shell and Node.js.")
