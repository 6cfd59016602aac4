"""Turns rules, which are plain Python, into machine code. docs/compiler.md says what they may use."""
