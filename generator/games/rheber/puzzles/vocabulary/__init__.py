"""Every word of the rule language, each registered once with its meaning, its test and how it is drawn.

`kitpress manifesto words` loads this package, so it imports numpy and shapely only inside functions.
"""
