"""The studio and the preview: one server, on this computer alone. Only `screens/` and `app.py` know HTTP."""
