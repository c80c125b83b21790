"""The Python API, which joins the layers."""
