"""Runs a team's tests, each as a test chat through the one turn loop."""
