"""The term tagger: annotate, label, train."""
