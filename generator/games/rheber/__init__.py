"""The Strange Forgeries of Mr. S. C. Rheber, by Gerardo Maria Priore."""
