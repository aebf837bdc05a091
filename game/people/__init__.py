"""Who is who: one register of people, and how their names are compared and shown."""
