"""One reader for each diagram format, which gives its pages as shapes."""
