export const shown = (figure) => (figure >= 100 ? figure.toFixed(0) : figure.toPrecision(3));

export const ratio = (ours, other, unit = 's') =>
  `${shown(ours)} ÷ ${shown(other)} ${unit} = ${(ours / other).toFixed(2)}`;
