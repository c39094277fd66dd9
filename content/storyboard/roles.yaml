# What a tent calls a seat with several fields. A seat with one field takes that field's name.
- {fields: [1, 2, 3], name: The hero}
- {fields: [2, 3], name: The hero’s voice}
- {fields: [4, 7], name: The cast in action}
- {fields: [5, 6], name: The cast’s voices}
- {fields: [4, 5, 6, 7], name: The cast}
- {fields: [8, 9], name: The world}
- {fields: [4, 5, 6, 7, 8, 9], name: The cast and the world}
