"""Pictures that several scenes draw."""
