export const ratio = (ours, other, limit, unit = 's') => ({
  result: `${shown(ours)} ÷ ${shown(other)} ${unit} = ${(ours / other).toFixed(2)}`,
  met: Number((ours / other).toFixed(2)) <= limit,
});

export const shown = (figure) => (figure >= 100 ? figure.toFixed(0) : figure.toPrecision(3));
