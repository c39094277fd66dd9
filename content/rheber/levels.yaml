# Reconstructed. Each Scam Level is the largest that keeps within the luck cap in difficulties.yaml.
- {difficulty: very-easy, collectors: 2, auction: 16, scam: 5}
- {difficulty: very-easy, collectors: 3, auction: 10, scam: 6}
- {difficulty: very-easy, collectors: 4, auction: 7, scam: 6}
- {difficulty: very-easy, collectors: 5, auction: 6, scam: 7}
- {difficulty: very-easy, collectors: 6, auction: 5, scam: 7}

- {difficulty: easy, collectors: 2, auction: 16, scam: 4}
- {difficulty: easy, collectors: 3, auction: 10, scam: 5}
- {difficulty: easy, collectors: 4, auction: 7, scam: 5}
- {difficulty: easy, collectors: 5, auction: 6, scam: 6}
- {difficulty: easy, collectors: 6, auction: 5, scam: 6}

- {difficulty: medium, collectors: 2, auction: 16, scam: 3}
- {difficulty: medium, collectors: 3, auction: 10, scam: 4}
- {difficulty: medium, collectors: 4, auction: 7, scam: 4}
- {difficulty: medium, collectors: 5, auction: 6, scam: 5}
- {difficulty: medium, collectors: 6, auction: 5, scam: 5}

- {difficulty: difficult, collectors: 2, auction: 16, scam: 2}
- {difficulty: difficult, collectors: 3, auction: 10, scam: 3}
- {difficulty: difficult, collectors: 4, auction: 7, scam: 3}
- {difficulty: difficult, collectors: 5, auction: 6, scam: 4}
- {difficulty: difficult, collectors: 6, auction: 5, scam: 4}

- {difficulty: very-difficult, collectors: 2, auction: 16, scam: 1}
- {difficulty: very-difficult, collectors: 3, auction: 10, scam: 2}
- {difficulty: very-difficult, collectors: 4, auction: 7, scam: 2}
- {difficulty: very-difficult, collectors: 5, auction: 6, scam: 3}
- {difficulty: very-difficult, collectors: 6, auction: 5, scam: 3}
