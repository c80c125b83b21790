"""The method of Sikos and Padó (2018)."""
