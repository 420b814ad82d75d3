"""Project paths, tolerant readers and atomic writes."""
