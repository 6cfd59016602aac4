"""From the end of one fight to the start of the next: `continue`, and campaigns, by the same steps."""
