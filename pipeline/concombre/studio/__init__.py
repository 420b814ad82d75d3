"""The live preview: the report, served to this computer alone and made again at each save."""
