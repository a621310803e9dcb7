"""One reading of the draft, with spans that point into the original text."""
