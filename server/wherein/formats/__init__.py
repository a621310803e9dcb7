"""DOCX, text and USPTO XML in; DOCX out."""
