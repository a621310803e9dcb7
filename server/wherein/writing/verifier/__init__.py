"""The model proposes and the draft decides: what stands between any engine and the attorney."""
