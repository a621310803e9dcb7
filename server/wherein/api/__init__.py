"""The HTTP interface: each route parses, calls and presents."""
