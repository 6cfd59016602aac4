"""The fight file, and reading what users write."""
