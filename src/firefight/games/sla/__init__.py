"""SLA Industries, first edition."""
