# The Knowledge deck: every type with every value. The names are flavour, and play no part in the rules.
# `picture` names a square file in the pictures folder. Its top corners are hidden by an arch.
- {type: blessed, value: 1, name: Candle Charm, picture: candle-charm}
- {type: blessed, value: 2, name: Morning Dew, picture: morning-dew}
- {type: blessed, value: 3, name: Hearth Ward, picture: hearth-ward}
- {type: blessed, value: 4, name: Healing Hands, picture: healing-hands}
- {type: blessed, value: 5, name: Pilgrim’s Star, picture: pilgrims-star}
- {type: blessed, value: 6, name: Silver Bell, picture: silver-bell}
- {type: blessed, value: 7, name: Halo of Dawn, picture: halo-of-dawn}
- {type: blessed, value: 8, name: Seraph’s Song, picture: seraphs-song}
- {type: blessed, value: 9, name: Crown of Noon, picture: crown-of-noon}

- {type: cursed, value: 1, name: Sour Milk, picture: sour-milk}
- {type: cursed, value: 2, name: Crooked Pin, picture: crooked-pin}
- {type: cursed, value: 3, name: Evil Eye, picture: evil-eye}
- {type: cursed, value: 4, name: Raven’s Omen, picture: ravens-omen}
- {type: cursed, value: 5, name: Withering Word, picture: withering-word}
- {type: cursed, value: 6, name: Grave Chill, picture: grave-chill}
- {type: cursed, value: 7, name: Nightshade Pact, picture: nightshade-pact}
- {type: cursed, value: 8, name: Black Eclipse, picture: black-eclipse}
- {type: cursed, value: 9, name: Doom of Kings, picture: doom-of-kings}

- {type: given, value: 1, name: Kind Whisper, picture: kind-whisper}
- {type: given, value: 2, name: Lucky Acorn, picture: lucky-acorn}
- {type: given, value: 3, name: Borrowed Quill, picture: borrowed-quill}
- {type: given, value: 4, name: Tutor’s Token, picture: tutors-token}
- {type: given, value: 5, name: Sealed Letter, picture: sealed-letter}
- {type: given, value: 6, name: Fairy Favour, picture: fairy-favour}
- {type: given, value: 7, name: Open Grimoire, picture: open-grimoire}
- {type: given, value: 8, name: Royal Bequest, picture: royal-bequest}
- {type: given, value: 9, name: The Last Wish, picture: the-last-wish}

- {type: lost, value: 1, name: Faded Ink, picture: faded-ink}
- {type: lost, value: 2, name: Torn Page, picture: torn-page}
- {type: lost, value: 3, name: Misplaced Key, picture: misplaced-key}
- {type: lost, value: 4, name: Dead Language, picture: dead-language}
- {type: lost, value: 5, name: Sunken Scroll, picture: sunken-scroll}
- {type: lost, value: 6, name: Buried Rune, picture: buried-rune}
- {type: lost, value: 7, name: Burnt Library, picture: burnt-library}
- {type: lost, value: 8, name: Vanished City, picture: vanished-city}
- {type: lost, value: 9, name: The First Word, picture: the-first-word}

- {type: stolen, value: 1, name: Light Fingers, picture: light-fingers}
- {type: stolen, value: 2, name: Magpie’s Trick, picture: magpies-trick}
- {type: stolen, value: 3, name: Keyhole Glance, picture: keyhole-glance}
- {type: stolen, value: 4, name: Copied Sigil, picture: copied-sigil}
- {type: stolen, value: 5, name: Picked Lock, picture: picked-lock}
- {type: stolen, value: 6, name: Shadow Purse, picture: shadow-purse}
- {type: stolen, value: 7, name: Master’s Diary, picture: masters-diary}
- {type: stolen, value: 8, name: Dragon’s Secret, picture: dragons-secret}
- {type: stolen, value: 9, name: Fire of the Gods, picture: fire-of-the-gods}
