"""The checks and scoring of Storyboard."""
