"""Finding a picture and fitting it for print and screen; the fonts."""
