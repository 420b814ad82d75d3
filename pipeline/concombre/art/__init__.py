"""Finding, reading and drawing a picture."""
