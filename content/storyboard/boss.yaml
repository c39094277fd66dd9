# The boss's card. It has the same columns as fields.yaml.
id: 0
name: The boss
icon: boss
family: boss
group: Judge
brief: Listen and judge. Do not narrate.
task: Call bonuses, judge scenes in secret and settle protests. Tell none of the tale.
aside: If you like, note the story’s events.
cue: “Bonus!”
