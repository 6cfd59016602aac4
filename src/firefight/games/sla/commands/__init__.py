"""The SLA table commands: words in, a standing order or an override out."""
