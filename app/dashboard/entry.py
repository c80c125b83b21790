"""The script that Streamlit runs. It stands outside the package then, so it cannot import relatively."""

import importlib

if __name__ == "__main__":
    importlib.import_module("framegraph.app.dashboard.shell").show()
