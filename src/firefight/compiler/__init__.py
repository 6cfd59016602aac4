"""Turns rules, which are plain Python, into machine code. See docs/programming/compiler.md."""
