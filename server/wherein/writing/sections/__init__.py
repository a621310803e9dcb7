"""Titles, abstracts, summaries and claims, written from one another."""
