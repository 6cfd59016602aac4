"""The Sins rules. They are played, walked for odds and compiled: see docs/programming/architecture.md."""
