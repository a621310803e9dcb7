"""The models that Wherein runs."""
