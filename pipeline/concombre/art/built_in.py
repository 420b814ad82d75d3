"""The names of the pictures in `artwork/`."""

FRUITS = ("framboise", "kiwi", "orange", "banane", "myrtille")
SHAPES = ("circle", "square", "triangle", "star", "heart", "cross")
