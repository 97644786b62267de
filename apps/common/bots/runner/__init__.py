"""Speaks a game's bot protocol for a Python file. The build embeds this folder in the programs."""
