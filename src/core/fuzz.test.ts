import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { meterAllocations, startWatchdog } from '../testing/fuzzGuards';
import { tolerate } from '../testing/fuzzTargets';
import { below, mutate } from '../testing/mutations';
import { seededRandom } from '../testing/random';
import { GiB } from './base/bytes';
import { LIMITS } from './base/limits';

const RUNS = Number(process.env.FUZZ_RUNS ?? 5000);
const SEED = Number(process.env.FUZZ_SEED ?? 1);
/** The long run cuts each target at every length and watches the clock. The routine one does neither. */
const IS_LONG = process.env.FUZZ_RUNS !== undefined;
const ROUTINE_CUTS = 20;
const CASE_SECONDS = 10;
/** One unit, and the room that a codec needs to pass it to the next. */
const LARGEST_ALLOCATION = LIMITS.unitBytes * 1.25;
const TOTAL_ALLOCATION = GiB;

let meter, watchdog;

beforeAll(() => {
  watchdog = IS_LONG ? startWatchdog(CASE_SECONDS) : undefined;
  meter = meterAllocations();
});

afterAll(async () => {
  meter.stop();
  await watchdog?.stop();
});

/** Each case is made from its label alone, so a finding comes back on every run. */
function* casesOf({ name, bytes, rebuild }, mutations) {
  const step = IS_LONG ? 1 : Math.ceil(bytes.length / ROUTINE_CUTS);
  for (let length = 0; length < bytes.length; length += step)
    yield [`cut at ${length}`, bytes.subarray(0, length)];

  const targetSeed = [...name].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), SEED);
  for (let run = 0; run < mutations; run++) {
    const random = seededRandom(targetSeed + run);
    const mutant = rebuild && random() < 0.7 ? rebuild(random) : mutate(Uint8Array.from(bytes), random);
    yield [`mutation ${run}`, random() < 0.1 ? mutant.subarray(0, below(random, mutant.length)) : mutant];
  }
}

async function findingOf(target, bytes) {
  meter.largest = meter.total = 0;
  try {
    await target.run(bytes).catch(tolerate);
  } catch (error) {
    return error.stack;
  }
  const tooMuch = meter.largest > LARGEST_ALLOCATION || meter.total > TOTAL_ALLOCATION;
  return tooMuch ? `allocates ${meter.total} bytes, ${meter.largest} of them at once` : undefined;
}

/** A `fixtures.ts` joins the run by exporting `fuzzTargets`, a function that makes them. File types need only `samples`. */
const modules = Object.entries(import.meta.glob('./**/*fixtures.ts', { eager: true }));
const targetsByFolder = new Map();
for (const [path, { fuzzTargets }] of modules.filter(([, module]) => module.fuzzTargets)) {
  const folder = path.split('/')[1];
  targetsByFolder.set(folder, [...(targetsByFolder.get(folder) ?? []), ...fuzzTargets()]);
}

describe.for([...targetsByFolder])('damaged input to %s gives a result or one of our errors', ([, all]) => {
  test.for(all)('$name', { timeout: 3_600_000 }, async (target) => {
    await target.run(target.bytes);
    const findings = [];
    for (const [label, bytes] of casesOf(target, Math.ceil(RUNS / targetsByFolder.size / all.length))) {
      watchdog?.begin(`${target.name}, ${label},`);
      const finding = await findingOf(target, bytes);
      if (finding) findings.push(`${label}: ${finding}`);
    }
    expect(findings.slice(0, 3), `${findings.length} findings with seed ${SEED}`).toEqual([]);
  });
});
