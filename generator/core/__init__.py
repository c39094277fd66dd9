"""What every stage uses: problems, units, progress and languages."""
