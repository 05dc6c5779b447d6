"""Training and model folders. Only the modules that need torch import it."""
