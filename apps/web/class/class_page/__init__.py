"""What the class page adds to the cardpuzzle package: its host, and the inside of a box."""
