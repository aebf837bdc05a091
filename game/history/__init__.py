"""What finished games say."""
