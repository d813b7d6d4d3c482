import { extensionOf } from '../../base/paths';
import { memorySource } from '../../base/source';
import type { TaskContext } from '../../contracts/locate';
import { kindOfExtension } from '../../filetypes/registry';
import { openRequest } from '../files/openRequest';
import { readAsset } from '../files/readAsset';
import type { ConversionOutcome, ConversionRequest } from './conversion';
import { convertPictures } from './pictures';
import { convertSound } from './sounds';

export async function convertFile(
  request: ConversionRequest,
  context: TaskContext,
): Promise<ConversionOutcome> {
  const { target, original = target.content } = request;
  const isSound = kindOfExtension(extensionOf(target.path)) === 'sound';
  const outcome = await (isSound ? convertSound : convertPictures)(request, context);
  if (outcome.kind !== 'converted') return outcome;
  const content = { kind: 'local', source: memorySource(outcome.bytes) } as const;
  const file = await openRequest({ ...target, content, type: undefined }, context.locate);
  return { ...outcome, findings: await file.check(async () => original && readAsset(original)) };
}
