"""Computer players. Each decides from its own seat's view and its own dice."""
