"""The user's files: settings, players, saves, pictures and crash logs. Start at user_files."""
