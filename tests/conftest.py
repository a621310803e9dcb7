import os

# The embedded model samples, so only its own tests run it.
os.environ["WHEREIN_ENGINE"] = "composer"
