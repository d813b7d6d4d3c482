import { decodeAsset } from '../../testing/decodeAsset';
import { assetFixtures } from '../../testing/files';
import { extensionOf } from '../base/paths';
import { detectExtension, SNIFF_BYTES } from './detect';
import { checkLua } from './script/checkLua';
import { checkJass } from './script/jass/checkJass';
import { STAND_IN } from './script/jass/declarations';

async function runAsset(bytes, name) {
  const extension = extensionOf(name);
  for (const named of ['', extension]) detectExtension(bytes.subarray(0, SNIFF_BYTES), bytes.length, named);

  await decodeAsset(bytes, name);
  if (extension === 'j') checkJass(bytes, { library: STAND_IN });
  if (extension === 'lua') checkLua(bytes);
}

/** The `samples` of every file type. */
export const fuzzTargets = () =>
  assetFixtures.map(({ name, bytes }) => ({
    name,
    bytes,
    run: (input) => runAsset(input, name),
  }));
