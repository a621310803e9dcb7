"""Wherein: checks patent claims and drafts the description that supports them."""
