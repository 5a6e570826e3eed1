"""Benchmarks of exactinfo against its peers. Start them with bench/run."""
