"""The neural checker: an encoder that tags antecedent errors, without the tagger or the rules."""
