"""The studio's routes, a module for each screen. Each only calls what the commands call."""
