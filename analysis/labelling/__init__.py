"""The rule labeller for Russian prepositional phrases."""
