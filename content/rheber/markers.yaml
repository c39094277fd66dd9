# The tokens that belong to no player.
- {id: forger, short: Forger, advanced_only: no}
- {id: scam, short: Scam, advanced_only: no}
- {id: auction, short: Auction, advanced_only: no}
- {id: turn, short: Turn, advanced_only: yes}
