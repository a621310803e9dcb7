"""Antecedent basis: what each reference in a claim refers to, and what is wrong if nothing."""
