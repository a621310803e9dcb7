"""The proofreading rules."""
