"""Compiles the rules, unchanged, with numba. Nothing outside this folder imports numba."""
