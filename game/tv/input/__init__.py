"""Events from every device, as what a player means."""
