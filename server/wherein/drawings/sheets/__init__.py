"""The shapes that every reader gives, and the steps that turn them into figures."""
