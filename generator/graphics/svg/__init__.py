"""SVG: shapes that are kept as vectors, and files that are rendered with resvg."""
