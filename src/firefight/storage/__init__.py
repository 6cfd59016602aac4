"""Fight files, and the migrations that keep old ones open."""
