"""The web table. It knows no rules: it sends `app` the terminal's commands, and draws the views it gets."""
