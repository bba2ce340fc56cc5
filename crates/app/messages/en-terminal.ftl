## Only in a terminal

terminal-too-small =
    Needs { $columns }×{ $rows }
    Enlarge the terminal, or make its font smaller.
