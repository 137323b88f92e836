"""The editor's server. Its page is in `web/assets/studio`, and the two exchange JSON levels."""
