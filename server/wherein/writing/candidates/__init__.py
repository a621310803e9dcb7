"""A model's alternatives to the composer's paragraphs: prompted, verified and ranked."""
