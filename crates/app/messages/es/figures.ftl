
## The chain beside the well, and the figures of the classic rules.

streak-back-to-back = B2B ×{ $count }
streak-surge = Surge { $count }
classic-figures = Datos clásicos
    .help = Tasa de quads, sequía, quema y recuento de piezas, con las reglas clásicas.
stat-quad-rate = Tasa de quads
stat-drought = Sequía
stat-longest-drought = Mayor sequía
stat-burn = Quema
stat-total-burn = Quema total
