"""Drawing files and parts lists in; figures and their components out."""
