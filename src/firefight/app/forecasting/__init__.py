"""How a fight will go: a module for each question, and others that put the answers in words and files."""
