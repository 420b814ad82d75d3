"""What a designer wrote: settings and themes."""
