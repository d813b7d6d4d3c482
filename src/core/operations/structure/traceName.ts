import { fromByteString, toHex } from '../../base/bytes';
import { isAscii } from '../../base/text';
import type { Archive } from '../../contracts/archive';
import type { Lookup, Probe } from '../../contracts/structure';
import { soleSpelling } from '../names/patterns';
import { structureOf } from './structureView';

/** A full table can take a million probes. Past these, only those that matter are kept. */
const FIRST_PROBES = 100;

/** How a search for one name goes. */
export interface NameTrace extends Omit<Lookup, 'probes'> {
  /** The name's bytes in hex, where they are not ASCII. */
  bytes?: string;
  probes: Probe[];
  /** With those that are left out of `probes`. */
  probeCount: number;
  stop: 'free' | 'wholeTable';
  /** The slot of the entry that the game gets. */
  taken?: number;
  /** The archive has the name, but not where the search looks. */
  isOutOfReach: boolean;
}

/** Undefined for a pattern of several names, and where the archive has no hashes. */
export async function traceNameIn(archive: Archive, typed: string): Promise<NameTrace | undefined> {
  const rawName = archive.container.names.stored ? undefined : await soleSpelling(archive, typed);
  if (rawName === undefined) return undefined;
  const { probes, ...lookup } = (await structureOf(archive)).lookUp!(rawName);

  const [wanted] = archive.find(rawName);
  const trace: NameTrace = { ...lookup, probes: [], probeCount: 0, stop: 'wholeTable', isOutOfReach: false };
  for (const probe of probes) {
    const isTaken = probe.outcome === 'match' && probe.entry === wanted;
    if (isTaken) trace.taken = probe.slot;
    if (probe.outcome === 'free') trace.stop = 'free';
    if (++trace.probeCount <= FIRST_PROBES || isTaken || probe.outcome === 'free') trace.probes.push(probe);
  }
  return {
    ...trace,
    bytes: isAscii(rawName) ? undefined : toHex(fromByteString(rawName), ' ').toUpperCase(),
    isOutOfReach: wanted !== undefined && trace.taken === undefined,
  };
}
