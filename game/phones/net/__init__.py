"""HTTP, sockets and their limits."""
