"""A module for each kind of resource that `add` loads."""
