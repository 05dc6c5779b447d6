"""Labelled dialogues: one record for all of them, and a reader for each format."""
