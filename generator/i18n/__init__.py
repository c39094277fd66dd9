"""A kit's words in another language: messages, their PO catalogs, and the voice that speaks them."""
