"""YAML, CSV and workbook files to records that know their lines."""
