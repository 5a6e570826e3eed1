"""Other tools doing the same jobs. Each prints its time and result as one line of JSON."""
