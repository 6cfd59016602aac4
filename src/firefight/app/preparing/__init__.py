"""Before a fight: characters, encounters, examples, and looking things up."""
