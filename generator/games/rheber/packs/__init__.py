"""Manifesto packs: their files, their stored drawings and their cards. All file access for manifestos is here."""
