"""Prints the API's description, from which the pane's client is generated."""

import json

from wherein.api.app import bare_app

if __name__ == "__main__":
    print(json.dumps(bare_app().openapi()))
