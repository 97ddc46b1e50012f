"""Libraries of pages: fetching and reading them, keeping them in step with their sources, and search."""
