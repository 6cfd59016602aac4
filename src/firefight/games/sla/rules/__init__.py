"""The SLA Industries rules: one copy for play, exact odds and compiled simulation."""
