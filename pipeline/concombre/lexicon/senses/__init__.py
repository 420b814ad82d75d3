"""What each word means. `build.py` is the step; `added.py` lays a project's senses over its result."""
