"""Antecedent checking: the weights of the rules, and the neural checker."""
