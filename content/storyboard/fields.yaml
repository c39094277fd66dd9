# The nine fields of responsibility. `brief` is printed on the tents; `task`, `aside` and `cue` on the cards.
# `family` is a colour of the theme, and `group` says the same in a word.
- id: 1
  name: Hero’s actions
  icon: hero-actions
  family: hero
  group: Hero
  brief: Tell what the hero does.
  task: Tell everything that the hero does, from the first step to the last leap.
  aside: You may also say how the hero looks.
  cue: “She kicks the ladder away and…”
- id: 2
  name: Hero’s speech
  icon: hero-speech
  family: hero
  group: Hero
  brief: Speak the hero’s lines.
  task: Speak every line that the hero says, whispers or shouts.
  aside: You may also give the hero’s body language.
  cue: “I can explain the goat,” he says…
- id: 3
  name: Hero’s thoughts
  icon: hero-thoughts
  family: hero
  group: Hero
  brief: Tell what the hero thinks and feels.
  task: "Tell what the hero thinks and feels: the hopes, the hunches and the doubts."
  cue: “Too easy, she thinks. Far too easy…”
- id: 4
  name: Cast’s actions
  icon: cast-actions
  family: cast
  group: Cast
  brief: Tell what the other characters do.
  task: Tell what every character but the hero does, friend or foe.
  aside: You may also say how they look.
  cue: “The ferryman pockets the coin and…”
- id: 5
  name: Cast’s speech
  icon: cast-speech
  family: cast
  group: Cast
  brief: Speak the other characters’ lines.
  task: Speak the lines of every character but the hero.
  aside: You may also give their body language.
  cue: “You’re late,” says the queen…
- id: 6
  name: Cast’s thoughts
  icon: cast-thoughts
  family: cast
  group: Cast
  brief: Tell what the others think and feel.
  task: Tell what every character but the hero thinks and feels.
  cue: “The guard is sure he knows that face…”
- id: 7
  name: New faces
  icon: new-faces
  family: cast
  group: Cast
  brief: Bring new characters in.
  task: Bring new characters into the story.
  aside: You may also decide who is present. On rare occasions, that includes the hero.
  cue: “There is a knock, and in walks…”
- id: 8
  name: Places
  icon: places
  family: world
  group: World
  brief: Describe where it all happens.
  task: "Describe whatever stays put: the land, the buildings, and where each thing happens."
  cue: “Beyond the ridge lies a drowned town…”
- id: 9
  name: Items
  icon: items
  family: world
  group: World
  brief: Describe tools and other objects.
  task: "Describe every lifeless thing that is not a place: tools, furniture, treasures and junk."
  cue: “In the drawer is a key, still warm…”
