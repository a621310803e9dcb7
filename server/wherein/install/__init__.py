"""Puts the add-in into Word on this computer, and says what is wrong with a set-up."""
