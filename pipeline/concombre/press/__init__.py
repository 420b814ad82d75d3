"""Card faces, sheet layouts, the print kit and the report."""
