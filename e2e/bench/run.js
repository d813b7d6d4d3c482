import { readdirSync, rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { format } from 'prettier';
import { CORPUS, WORK } from './archives.js';

/**
 * Each file in measures/ exports measures by name: `{ what, measure({ repeat }), onlyWhenNamed? }`.
 * `measure` gives its result as text, or a list of `{ what, result }`, or nothing to be skipped.
 */
const MEASURES = {};
for (const file of readdirSync(new URL('measures', import.meta.url)).sort())
  Object.assign(MEASURES, (await import(`./measures/${file}`)).default);

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string' }, keep: { type: 'boolean' } },
  allowPositionals: true,
});
const unknown = positionals.filter((name) => !(name in MEASURES));
if (unknown.length > 0) {
  console.error(`No such measure: ${unknown.join(', ')}. There are: ${Object.keys(MEASURES).join(', ')}`);
  process.exit(2);
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Runs a trial several times, and returns the median of each of its figures. `--runs` overrules `usualRuns`. */
async function repeat(trial, usualRuns = 5) {
  const results = [];
  while (results.length < Number(values.runs ?? usualRuns)) results.push(await trial());
  return Object.fromEntries(
    Object.keys(results[0]).map((figure) => [figure, median(results.map((result) => result[figure]))]),
  );
}

async function rowsOf(name) {
  const outcome = await MEASURES[name].measure({ repeat }).catch((error) => {
    console.error(error);
    process.exitCode = 1;
    return 'failed';
  });
  const rows = [outcome ?? []]
    .flat()
    .map((row) => ({ ...MEASURES[name], ...(row.result ? row : { result: row }) }));
  return rows.map(({ what, result }, index) => `| ${index > 0 ? '' : `\`${name}\``} | ${what} | ${result} |`);
}

if (!values.keep) rmSync(WORK, { recursive: true, force: true });
const usual = Object.keys(MEASURES).filter((name) => !MEASURES[name].onlyWhenNamed);
const table = ['| Measure | What | Result |', '|-|-|-|'];
for (const name of positionals.length > 0 ? positionals : usual) {
  const rows = await rowsOf(name);
  for (const row of rows) console.error(`${Math.round(process.uptime())} s ${row}`);
  table.push(...rows);
}
if (!values.keep) rmSync(WORK, { recursive: true, force: true });

const machine = `${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}`;
const heading = `On ${machine}, with ${CORPUS ? 'real game files' : 'stand-ins'}.`;
console.log(`\n${await format(`${heading}\n\n${table.join('\n')}`, { parser: 'markdown' })}`);
