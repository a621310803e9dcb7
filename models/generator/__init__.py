"""The generator: from patents to examples, a trained model, its export and its scores."""
