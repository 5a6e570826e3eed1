title: Latents of the strategy's own cost need no hypothesis
p: [[1/6, 1/6, 1/2, 1/6], [1/3, 1/3, 1/6, 1/6]]
strategy: [0, 0, 1, 1]
complexity: norm
alpha: 1/3
claims:
  right: (alpha_minus < alpha and alpha < alpha_plus) => margin >= 0
  wrong: (alpha_minus < alpha and alpha < alpha_plus) => margin > 0
