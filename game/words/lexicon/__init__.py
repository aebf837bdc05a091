"""Which colours words bring to mind."""
