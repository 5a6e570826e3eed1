"""The command line, and the helpers that suites share."""
