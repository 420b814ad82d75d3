"""The themes that ship with Concombre, each with its art and answers, and the collections made of them."""
