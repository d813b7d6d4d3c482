import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { MEASURES } from './measures.js';

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '5' } },
  allowPositionals: true,
});
const unknown = positionals.filter((name) => !(name in MEASURES));
if (unknown.length > 0) {
  console.error(`No such measure: ${unknown.join(', ')}. There are: ${Object.keys(MEASURES).join(', ')}`);
  process.exit(2);
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

async function repeat(trial) {
  const results = [];
  for (let run = 0; run < Number(values.runs); run++) results.push(await trial());
  return Object.fromEntries(
    Object.keys(results[0]).map((figure) => [figure, median(results.map((result) => result[figure]))]),
  );
}

console.log(`Medians of ${values.runs} runs on ${cpus().length} × ${cpus()[0].model}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(MEASURES)) {
  const figures = Object.entries(await MEASURES[name](repeat));
  console.log(
    `${name.padEnd(24)} ${figures.map(([figure, value]) => `${figure}: ${Number(value.toPrecision(3))}`).join('   ')}`,
  );
}
