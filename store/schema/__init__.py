"""Every label and relationship type, declared once."""
