
## The chain beside the well, and the figures of the classic rules.

streak-back-to-back = B2B ×{ $count }
streak-surge = Surge { $count }
classic-figures = Classic figures
    .help = Quad rate, drought, burn and piece counts, under the Classic rules.
stat-quad-rate = Quad rate
stat-drought = Drought
stat-longest-drought = Longest drought
stat-burn = Burn
stat-total-burn = Total burn
