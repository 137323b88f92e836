"""One module for each stage. A stage knows its own settings, and no other stage."""
