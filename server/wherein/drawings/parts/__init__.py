"""Parts lists: CSV, Excel workbooks and pasted text."""
