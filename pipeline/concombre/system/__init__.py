"""What any program needs: paths, atomic writes, locks, the cache, the second core, progress and errors."""
