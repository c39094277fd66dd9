"""Reads YAML, CSV and workbook files into Records and Rows."""
