"""Wherein: checks patent claims and drafts the description that supports them."""

import os

# These libraries report usage unless told not to before they are first imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
