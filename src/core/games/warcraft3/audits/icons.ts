import { extensionOf } from '../../../base/paths';
import { problem } from '../../../base/problems';
import type { FileContext, RelatedFile } from '../../../contracts/fileType';
import type { Finding } from '../../../contracts/rules';
import type { Picture } from '../../../contracts/views/picture';
import { fileTypeOf, kindOfExtension } from '../../../filetypes/registry';
import { disabledTwinOf, spellingsOf } from '../../../filetypes/shared/assetReferences';
import { byContent, MapFiles } from './mapFiles';
import { Survey } from './survey';
import { words } from './words';

const BUTTON_NAMES = /(^|\/)(PAS)?BTN[^/]*\.(blp|tga|dds)$/i;
const MOST_ICON_PIXELS = 512 * 512;
const BRIGHTNESS = 0.5;
/** The share of each side over which a twin fades to black. */
const RIM = 1 / 8;

function dimmed({ width, height, rgba }: Picture): Picture {
  const fromEdge = (at: number, side: number): number => Math.min(at, side - 1 - at) / side / RIM;
  const light = (pixel: number): number =>
    BRIGHTNESS * Math.min(1, fromEdge(pixel % width, width), fromEdge(Math.floor(pixel / width), height));
  return { width, height, rgba: rgba.map((value, at) => (at % 4 === 3 ? value : value * light(at >> 2))) };
}

const twinOf = byContent(1024, async (icon, context: FileContext) => {
  const picture = await icon.decode('picture');
  if (picture.width * picture.height > MOST_ICON_PIXELS) return undefined;
  const { format } = await fileTypeOf(context.extension)!.load!();
  return (await format.importFrom!.picture!(dimmed(picture), icon.bytes, context)).bytes;
});

/** The archive's own icons that have no picture for when their button is disabled. */
export async function auditIcons(files: MapFiles, surveys: readonly Survey[]): Promise<Finding[]> {
  const { resolve } = files.snapshot;
  const find = async (path: string): Promise<RelatedFile[]> =>
    (await Promise.all(spellingsOf({ path, kind: 'picture' }).map(resolve))).flat();
  const named = new Set(surveys.flatMap(({ icons }) => [...icons]));
  const icons = [...(await Promise.all(Array.from(named, find))).flat(), ...(await resolve(BUTTON_NAMES))];
  const own = icons.filter(
    ({ path, isElsewhere }) => !isElsewhere && kindOfExtension(extensionOf(path)) === 'picture',
  );
  const findings = Array.from(new Set(own.map(({ path }) => path)), async (path): Promise<Finding | []> => {
    const twin = disabledTwinOf(path);
    if ((await find(twin)).length > 0) return [];
    const icon = (await files.own(path))!;
    const bytes = await twinOf(icon, '', files.contextFor(icon));
    return {
      level: 'warning',
      problem: problem(words.noDisabledTwin, { twin }),
      at: { path },
      fix: bytes && { label: problem(words.makeTwin), files: [{ path: twin, bytes }] },
    };
  });
  return (await Promise.all(findings)).flat();
}
