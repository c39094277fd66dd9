"""Sheets to PDF files, the manifest and the output folder."""
