"""HTTP, sockets and their limits. Nothing here knows of the game being played."""
