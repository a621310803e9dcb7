"""The composer: claim language into specification prose, by rule, adding no fact."""
