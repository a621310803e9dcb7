"""From claim features and figures to the paragraphs that describe them."""
