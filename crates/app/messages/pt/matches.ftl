
## The summary of a match, and matches in the history.
