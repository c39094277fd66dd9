"""Rewrites a template so that its sentences and printed values are translated.

`masking` hides the Jinja and XML tags in the source, and `markdown_blocks` divides a document. `sentences` then
replaces each sentence with a call, whose message `placeholders` makes. After parsing, `values` changes the syntax tree.
"""
