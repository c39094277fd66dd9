"""The download page: a static site with the PDFs of every edition, and a page that shows secret pieces on a phone."""
