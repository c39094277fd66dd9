"""Drawings, and what makes and alters them: SVG, photos, icons, colours, bleed and low ink."""
