"""Scanned sheets: OCR and line tracing that give the same shapes as a diagram file."""
