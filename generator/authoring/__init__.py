"""Tools for authors: new kits and catalog updates."""
