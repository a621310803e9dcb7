"""The `wherein` command: each module parses, calls and presents."""
