"""One reader for each outside source."""
