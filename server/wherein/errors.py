"""The one error that callers are expected to catch."""


class BadInput(Exception):
    """Input that Wherein cannot use. The message is one line, written for the attorney."""
