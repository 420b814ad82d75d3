"""The studio and the preview: one server, on this computer alone. Its routes are in `screens/`."""
