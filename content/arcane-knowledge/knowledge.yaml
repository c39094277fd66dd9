# The Knowledge deck: every type with every value. The names are flavour, and play no part in the rules.
- {type: blessed, value: 1, name: Candle Charm}
- {type: blessed, value: 2, name: Morning Dew}
- {type: blessed, value: 3, name: Hearth Ward}
- {type: blessed, value: 4, name: Healing Hands}
- {type: blessed, value: 5, name: Pilgrim’s Star}
- {type: blessed, value: 6, name: Silver Bell}
- {type: blessed, value: 7, name: Halo of Dawn}
- {type: blessed, value: 8, name: Seraph’s Song}
- {type: blessed, value: 9, name: Crown of Noon}

- {type: cursed, value: 1, name: Sour Milk}
- {type: cursed, value: 2, name: Crooked Pin}
- {type: cursed, value: 3, name: Evil Eye}
- {type: cursed, value: 4, name: Raven’s Omen}
- {type: cursed, value: 5, name: Withering Word}
- {type: cursed, value: 6, name: Grave Chill}
- {type: cursed, value: 7, name: Nightshade Pact}
- {type: cursed, value: 8, name: Black Eclipse}
- {type: cursed, value: 9, name: Doom of Kings}

- {type: given, value: 1, name: Kind Whisper}
- {type: given, value: 2, name: Lucky Acorn}
- {type: given, value: 3, name: Borrowed Quill}
- {type: given, value: 4, name: Tutor’s Token}
- {type: given, value: 5, name: Sealed Letter}
- {type: given, value: 6, name: Fairy Favour}
- {type: given, value: 7, name: Open Grimoire}
- {type: given, value: 8, name: Royal Bequest}
- {type: given, value: 9, name: The Last Wish}

- {type: lost, value: 1, name: Faded Ink}
- {type: lost, value: 2, name: Torn Page}
- {type: lost, value: 3, name: Misplaced Key}
- {type: lost, value: 4, name: Dead Language}
- {type: lost, value: 5, name: Sunken Scroll}
- {type: lost, value: 6, name: Buried Rune}
- {type: lost, value: 7, name: Burnt Library}
- {type: lost, value: 8, name: Vanished City}
- {type: lost, value: 9, name: The First Word}

- {type: stolen, value: 1, name: Light Fingers}
- {type: stolen, value: 2, name: Magpie’s Trick}
- {type: stolen, value: 3, name: Keyhole Glance}
- {type: stolen, value: 4, name: Copied Sigil}
- {type: stolen, value: 5, name: Picked Lock}
- {type: stolen, value: 6, name: Shadow Purse}
- {type: stolen, value: 7, name: Master’s Diary}
- {type: stolen, value: 8, name: Dragon’s Secret}
- {type: stolen, value: 9, name: Fire of the Gods}
