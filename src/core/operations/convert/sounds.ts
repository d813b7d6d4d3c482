import { toLocalProblem } from '../../base/problems';
import type { TaskContext } from '../../contracts/locate';
import type { PlayableSound } from '../../contracts/views/sound';
import type { OpenFile } from '../../filetypes/openFile';
import { openRequest } from '../files/openRequest';
import type { ConversionOutcome, ConversionRequest } from './conversion';

const playable = (file: OpenFile): Promise<PlayableSound | undefined> =>
  file.decode('sound').catch((error: unknown) => void toLocalProblem(error));

const isAlike = (one: PlayableSound, other: PlayableSound): boolean =>
  one.format === other.format &&
  one.decoded?.sampleRate === other.decoded?.sampleRate &&
  one.decoded?.channels === other.decoded?.channels;

export async function convertSound(
  { target, original, sources: [source], samples }: ConversionRequest,
  { locate }: TaskContext,
): Promise<ConversionOutcome> {
  // The archive's own file shows what the game plays.
  const model = await openRequest({ ...target, content: original ?? target.content! }, locate);
  const { sound: importSound, sampleRateOf } = (await model.format()).importFrom ?? {};
  if (!importSound || !sampleRateOf) return { kind: 'asIs' };
  if (samples) return { kind: 'converted', ...(await importSound(samples, model.bytes, model.context)) };

  const incoming = await openRequest(
    { content: source.content, path: source.name, game: target.game },
    locate,
  );
  const [before, brought] = [await playable(model), await playable(incoming)];
  if (!before || (brought && isAlike(before, brought))) return { kind: 'asIs' };
  // Browsers lack some of the WAV codecs that we have.
  const sound = new Blob([(brought ?? incoming).bytes as Uint8Array<ArrayBuffer>]);
  return { kind: 'wantsSamples', sound, sampleRate: sampleRateOf(model.bytes) };
}
