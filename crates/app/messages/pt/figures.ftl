
## The chain beside the well, and the figures of the classic rules.

streak-back-to-back = B2B ×{ $count }
streak-surge = Surge { $count }
classic-figures = Dados clássicos
    .help = Taxa de quads, seca, queima e contagem de peças, nas regras clássicas.
stat-quad-rate = Taxa de quads
stat-drought = Seca
stat-longest-drought = Maior seca
stat-burn = Queima
stat-total-burn = Queima total
