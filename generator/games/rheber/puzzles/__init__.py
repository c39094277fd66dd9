"""Rheber's secret rules: their language, a judge of drawings, a composer, and the search for rival rules."""
