
## Replays of other games.
