"""Runs Streamlit on our pages, for as long as the process that called `serve` lives."""

import os
import sys
import threading
from pathlib import Path


def _end_with_parent() -> None:
    while os.read(sys.stdin.fileno(), 1):
        pass
    os._exit(0)


if __name__ == "__main__":
    threading.Thread(target=_end_with_parent, daemon=True).start()
    from streamlit.web.cli import main

    main(["run", str(Path(__file__).with_name("entry.py")), *sys.argv[1:]], prog_name="streamlit")
