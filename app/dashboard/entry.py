"""The script that Streamlit runs. It stands outside the package then, so it cannot import relatively."""

import importlib

importlib.import_module("framegraph.app.dashboard.shell").show()
