"""The weights of links and roots, in twentieths.

The referee multiplies the weights that two words give a shared root: 320 or more is the same root, and 140 or
more is debatable. Each value below is chosen for what it gives with the base (20) and with a sibling.
"""

PLAIN = 19
"""A derived word: the same root as its base, its siblings and their own derived words."""
PART = 18
"""A compound's part, or a likely base: the same root as the base and as siblings, but no further."""
OTHER_SENSE = 16
"""The same root as the base, and only debatable with siblings (voleur and volière, under voler)."""
DISTANT = 12
"""Debatable with the base and with siblings."""
DOUBTFUL = 9
"""Debatable with the base and its plain derived words; two doubtful siblings do not meet."""
FAINT = 7
"""Debatable with the base alone: ludique with jeu, but not with joueur."""
FIRM = OTHER_SENSE
"""From this weight a word has the same root as its ancestor."""
LIGHTEST = FAINT
"""Under this weight a root could decide nothing."""
