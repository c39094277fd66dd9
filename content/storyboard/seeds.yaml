# Ideas for a group that is stuck. Any setting goes with any hero and any kind of challenge.
settings:
  - {name: The night train, text: It crosses nine borders and never quite stops.}
  - {name: A sinking city, text: Each spring the people move up one floor.}
  - {name: The last lighthouse, text: "The sea left years ago, but ships still come."}
  - {name: A grand hotel, text: "Snowed in, with one guest too many."}
  - {name: The moon’s first farm, text: The harvest is due and the bees are restless.}
  - {name: A travelling circus, text: It is always one town ahead of its debts.}
  - {name: The endless library, text: Whole tribes live beyond the atlases.}
  - {name: A gold-rush town, text: "Built in a week, on top of something asleep."}
  - {name: The royal kitchens, text: Wars begin and end over the soup.}
  - {name: A school for villains, text: "Cheating is required, and marked harshly."}
  - {name: The back garden, text: A vast wilderness when you are an inch tall.}
  - {name: Your own street, text: On the morning when all the clocks stop.}
heroes:
  - {name: A retired burglar, text: "Bad knees, good habits, one old favour owed."}
  - {name: The new postwoman, text: She has never yet lost a letter.}
  - {name: A cowardly knight, text: Famous for a deed that his horse did.}
  - {name: A household robot, text: "Built to dust, and eager to do more."}
  - {name: The wrong twin, text: Everyone expects the talented one.}
  - {name: A trainee witch, text: "She knows three spells, and one is for jam."}
  - {name: A very recent ghost, text: He keeps forgetting about doors.}
  - {name: An exiled empress, text: She has never carried her own bag.}
  - {name: A brass band, text: Eleven players who vote on everything.}
  - {name: The ship’s cat, text: In charge of it all. Nobody else knows.}
  - {name: A tax inspector, text: "Fears nothing, and keeps every receipt."}
  - {name: A failed tyrant, text: Starting again with one loyal henchman.}
# The text of each kind is one challenge of that kind.
challenges:
  - {name: Deliveries, text: Get the egg to the bishop before it hatches.}
  - {name: Thefts, text: Steal the mayor’s chain while he wears it.}
  - {name: Rescues, text: Bring the clockmaker out of her own clock.}
  - {name: Mysteries, text: Name whoever has been moving the bridge.}
  - {name: Contests, text: Beat the champion at her own card game.}
  - {name: Escapes, text: Be outside the walls when the bell strikes six.}
  - {name: Monsters, text: Drive the thing in the well out for good.}
  - {name: Bargains, text: Get both sisters to sign the same page.}
  - {name: Repairs, text: Make the great engine turn once more.}
  - {name: Disguises, text: Pass as the ambassador until dessert.}
  - {name: Recruits, text: Talk the hermit into joining the crew.}
  - {name: Debts, text: Pay the giant his hundred coins by Friday.}
troubles:
  - An old enemy returns.
  - The one vital tool breaks.
  - A friend names a price.
  - The short way is shut.
  - A rival got there first.
  - An old lie comes to light.
