"""Settings: one section for each stage, and the loader that validates them."""
