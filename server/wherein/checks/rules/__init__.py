"""One rule to a file. A module here that defines `RULE` is run; nothing else lists it."""
