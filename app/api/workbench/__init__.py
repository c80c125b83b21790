"""Search, notebooks and export."""
