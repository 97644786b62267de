"""Finds a player from its names, and lists a class, for the C half of `guerra class`."""
