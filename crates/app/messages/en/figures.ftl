
## The chain beside the well, and the figures of the classic rules.
