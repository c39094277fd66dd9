"""Prints a kit in another language.

A *message* is a text to translate: a sentence of a template, or a cell of the data. A kit needs no marks for them.

- Printing: `selection` picks a translator. `template_rewriter` and `rewriting/` change each template so that it calls
  the `filters`, which pass every message to that translator. `Translator` prints the kit's own language,
  `CatalogTranslator` reads gettext catalogs and runs the `checks`, and `PseudoTranslator` tests a layout.
  `column_catalog` makes a catalog from columns such as Text (de), which `translated_columns` finds.
- Updating a catalog: `MessageExtractor` is a translator that records messages. `merging` combines them with the
  translations that exist, `po_text` writes the result, and `spreadsheet` exchanges it with a workbook.
"""
