-- Before version 3, Zen went on from the sitting that was saved last. An earlier one with more
-- points had been started over from.
UPDATE games SET given_up = 1 WHERE mode = 'zen' AND id NOT IN (
    SELECT max(id) FROM games WHERE mode = 'zen' GROUP BY goal, rules, variant, start_level
);
