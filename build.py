"""Build this project into apps_script_out/, as `skctl build` does."""

import contextlib
from pathlib import Path

from sheeternetes.cli import main

if __name__ == "__main__":
    with contextlib.chdir(Path(__file__).parent):
        main(["build"])
