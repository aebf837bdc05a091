"""The command line: its arguments, and the subcommands, which need no display."""
