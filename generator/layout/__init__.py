"""Templates and data to finished pieces and pages."""
