"""One module a suite, each with `run(settings)`. The driver finds them by name."""
