import { extensionOf } from '../../base/paths';
import type { TaskContext } from '../../contracts/locate';
import { kindOfExtension } from '../../filetypes/registry';
import type { ConversionOutcome, ConversionRequest } from './conversion';
import { convertPictures } from './pictures';
import { convertSound } from './sounds';

export function convertFile(request: ConversionRequest, context: TaskContext): Promise<ConversionOutcome> {
  const isSound = kindOfExtension(extensionOf(request.target.path)) === 'sound';
  return isSound ? convertSound(request, context) : convertPictures(request, context);
}
