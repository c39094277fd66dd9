"""Drawings, and the code that makes and changes them: SVG, photos, icons, colours, bleed and low ink."""
