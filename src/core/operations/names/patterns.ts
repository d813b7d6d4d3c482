import { fromByteString } from '../../base/bytes';
import type { Job } from '../../base/job';
import { LIMITS } from '../../base/limits';
import { fail } from '../../base/problems';
import { decodeText } from '../../base/text';
import { decodeName } from '../../containers/shared/naming';
import type { Archive, Entry, RawName } from '../../contracts/archive';
import { NAME_BUDGETS } from './budgets';
import { Pacer, type Steps } from './pacer';
import { parsePattern, sizeOf, type Choices } from './patternSyntax';
import { walkPattern } from './patternWalk';
import { Prober, type OnFound } from './prober';
import { encodersFor } from './spellings';
import { words } from './words';

const TRIAL_MILLISECONDS = 40;
const QUOTED = /^["'`“”‘’「](.*)["'`“”‘’」]$/s;

/** The pattern once for each way in which its names could have been hashed. */
async function spellingsOf(archive: Archive, typed: string): Promise<Choices[][]> {
  const text = typed.trim().replace(QUOTED, '$1').trim();
  if (text === '') fail(words.patternEmpty);
  if (text.length > LIMITS.nameBytes)
    fail(words.patternTooLong, { found: text.length, limit: LIMITS.nameBytes });
  const encoders = await encodersFor(text);
  const tidy = text.replace(/[\\/]+/g, '\\').replace(/^\.?\\/, '');

  // A name that really has braces or stray spaces is taken as it stands.
  const literal = [typed, text, tidy]
    .flatMap((form) => encoders.map((encode) => encode(form)))
    .find((rawName) => rawName !== '' && archive.find(rawName).length > 0);
  if (literal !== undefined && /[{}?*]|^[\s"'\\]|[\s"']$|\\\\/.test(literal))
    return [[{ size: 1, at: () => literal }]];

  const size = sizeOf(parsePattern(text));
  if (size > NAME_BUDGETS.patternCandidates)
    fail(words.patternTooLarge, { limit: NAME_BUDGETS.patternCandidates });
  // Some tools hash "/" as it stands. Trying that doubles the time, so a pattern has to ask for it.
  const slashed = archive.stormHashing?.mayKeepSlashes && (size === 1 || text.includes('/'));
  const forms = new Set(slashed ? [tidy, tidy.replaceAll('\\', '/')] : [tidy]);
  return [...forms].flatMap((form) => encoders.map((encode) => parsePattern(form, encode)));
}

/** For a pattern that is one name: the spelling that the archive has, or else the likeliest. */
export async function soleSpelling(archive: Archive, pattern: string): Promise<RawName | undefined> {
  const spellings = await spellingsOf(archive, pattern);
  if (sizeOf(spellings[0] ?? []) !== 1) return undefined;
  const names = spellings.map((parts) => parts.map((part) => part.at(0)).join(''));
  const isOwn = (name: RawName): boolean =>
    decodeName(archive, name) === decodeText(fromByteString(names[0]), 'utf-8');
  return names.find((name) => archive.find(name).length > 0) ?? names.find(isOwn) ?? names[0];
}

function* walkAll(prober: Prober, spellings: Choices[][]): Steps {
  for (const parts of spellings) yield* walkPattern(prober, parts);
}

function secondsPerTrial(prober: Prober, steps: Steps): number {
  const [start, before] = [performance.now(), prober.trials];
  while (!steps.next().done && performance.now() - start < TRIAL_MILLISECONDS);
  return prober.trials > before ? (performance.now() - start) / 1000 / (prober.trials - before) : 0;
}

/** Times the start of the search, and leaves the archive as it is. */
export async function estimatePattern(
  archive: Archive,
  pattern: string,
): Promise<{ candidates: number; seconds: number }> {
  const spellings = await spellingsOf(archive, pattern);
  const candidates = sizeOf(spellings[0] ?? []);
  const prober = new Prober(archive);
  const steps = walkAll(prober, spellings);
  // The first trial only warms the engine up, unless it is the whole search.
  const [warmUp, warm] = [secondsPerTrial(prober, steps), secondsPerTrial(prober, steps)];
  const secondsEach = warm || warmUp;
  return { candidates, seconds: secondsEach * candidates * spellings.length };
}

/** The names of the pattern that are in the archive, whether or not they were known before. */
export async function tryPattern(
  archive: Archive,
  pattern: string,
  job: Job,
  onFound: OnFound,
): Promise<string[]> {
  const spellings = await spellingsOf(archive, pattern);
  const total = sizeOf(spellings[0] ?? []);
  const prober = new Prober(archive, onFound);
  const matches = new Set<Entry>();
  prober.onMatch = (rawName) => matches.add(archive.find(rawName)[0]);
  const pacer = new Pacer(job, () => {
    prober.flush();
    return { done: Math.floor(prober.trials / Math.max(1, spellings.length)), total, unit: 'items' };
  });
  await pacer.run(walkAll(prober, spellings));
  pacer.report();
  return [...matches].map((entry) => entry.name!);
}
