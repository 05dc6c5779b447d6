"""The peers that speed.py runs."""
