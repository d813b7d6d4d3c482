import { extensionOf } from '../../base/paths';
import { problem, toLocalProblem } from '../../base/problems';
import type { TaskContext } from '../../contracts/locate';
import type { PlayableSound } from '../../contracts/views/sound';
import { OpenFile } from '../../filetypes/openFile';
import { openRequest } from '../files/openRequest';
import { NOTHING, type ConversionOutcome, type ConversionRequest } from './conversion';
import { words } from './words';

const playable = (file: OpenFile): Promise<PlayableSound | undefined> =>
  file.decode('sound').catch((error: unknown) => void toLocalProblem(error));

const isAlike = (one: PlayableSound, other: PlayableSound): boolean =>
  one.format === other.format &&
  one.decoded?.sampleRate === other.decoded?.sampleRate &&
  one.decoded?.channels === other.decoded?.channels;

/** For a sound whose original says nothing. Every game plays it. */
const USUAL_RATE = 22_050;

export async function convertSound(
  { target, original, sources: [source], samples }: ConversionRequest,
  { locate }: TaskContext,
): Promise<ConversionOutcome> {
  // The archive's own file shows what the game plays.
  const stored = await openRequest({ ...target, content: original ?? target.content ?? NOTHING }, locate);
  const before = await playable(stored);
  const model = before
    ? stored
    : new OpenFile({ ...stored.context, bytes: stored.bytes }, extensionOf(target.path));
  const { sound: importSound, sampleRateOf } = (await model.format()).importFrom ?? {};
  if (!importSound || !sampleRateOf) return { kind: 'asIs' };
  if (samples) {
    const converted = await importSound(samples, before && model.bytes, model.context);
    if (!before) converted.losses.push(problem(words.noSoundModel, { rate: USUAL_RATE }));
    return { kind: 'converted', ...converted };
  }

  const incoming = await openRequest(
    { content: source.content, path: source.name, game: target.game },
    locate,
  );
  const brought = await playable(incoming);
  if (brought && (before ? isAlike(before, brought) : incoming.type === model.type)) return { kind: 'asIs' };
  // Browsers lack some of the WAV codecs that we have.
  const sound = new Blob([(brought ?? incoming).bytes as Uint8Array<ArrayBuffer>]);
  return { kind: 'wantsSamples', sound, sampleRate: before ? sampleRateOf(model.bytes) : USUAL_RATE };
}
