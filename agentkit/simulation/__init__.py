"""Simulated users, who write training dialogues and put a choice of plugins to the test."""
