"""`concombre build`: which outputs are out of date, and making them."""
