"""A module for each kind of query parameter that takes more than a look-up. Each has `resolve`."""
