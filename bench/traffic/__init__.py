"""What the server's benchmarks share: a client, simulated players, and the costliest requests."""
