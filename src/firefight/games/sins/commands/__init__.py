"""The Sins table commands: words in, an action or an override out."""
