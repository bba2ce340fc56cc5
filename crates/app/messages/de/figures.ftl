
## The chain beside the well, and the figures of the classic rules.

streak-back-to-back = B2B ×{ $count }
streak-surge = Surge { $count }
classic-figures = Klassische Werte
    .help = Quad-Quote, Dürre, Burn und Steinzahlen, bei den klassischen Regeln.
stat-quad-rate = Quad-Quote
stat-drought = Dürre
stat-longest-drought = Längste Dürre
stat-burn = Burn
stat-total-burn = Burn gesamt
