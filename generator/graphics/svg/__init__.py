"""SVG elements to drawings."""
