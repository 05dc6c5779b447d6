"""Score a choice of plugins on a corpus."""
