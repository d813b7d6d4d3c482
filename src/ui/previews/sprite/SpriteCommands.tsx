import { Film, ImageDown, ImageUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FramePlace } from '../../../core/contracts/conversion';
import type { ViewOptions } from '../../../core/contracts/views';
import type { AnimationChoice } from '../../../core/filetypes/shared/sprites/animation';
import { fileTypeOf } from '../../../core/filetypes/registry';
import { t } from '../../../i18n';
import { pickFiles } from '../../../platform/pickedFiles';
import { replaceFile } from '../../../state/editing';
import { saveAnimation, savePng, suffixOfFacing } from '../../../state/previews';
import { Menu } from '../../common/Menu';
import type { ViewerProps } from '../viewer';
import type { Layers } from './useLayers';
import type { Player } from './usePlayer';
import { words } from './words';

interface Props extends ViewerProps {
  options: ViewOptions;
  player: Player;
  layers: Layers;
  hasFrames: boolean;
  /** The sheet is on show, so that is what a picture replaces. */
  isSheet: boolean;
}

export function SpriteCommands({ file, options, player, layers, hasFrames, isSheet }: Props): ReactNode {
  const { shown, parts, hasShadows } = layers;
  const frames = parts.map(({ direction, index }) => ({ direction, index }));
  const isLayered = parts.length > 1;
  const { action, facing } = player.moment;
  const canWrite = file.editable && fileTypeOf(file.type, file.path)?.newFormats !== undefined;

  function saveFrame(): Promise<void> {
    if (!isLayered) return savePng(file, { ...options, frame: frames[0] });
    const layered = { step: { ...player.step, layers: shown }, isMirrored: player.facing.isMirrored };
    const number = player.facing.steps.indexOf(player.step) + 1;
    return savePng(file, { ...options, layered }, `${suffixOfFacing(player.moment)}-frame${number}`);
  }
  async function replace(frame?: FramePlace): Promise<void> {
    player.setPlaying(false);
    await replaceFile(file.documentId, file.id, await pickFiles(), frame);
  }
  const animate = (format: AnimationChoice['format']) => () =>
    saveAnimation(file, options, { format, action, facing, hasShadows });

  return (
    <>
      <button disabled={parts.length === 0} onClick={() => void saveFrame()}>
        <ImageDown />
        {t('sprite.saveFrame')}
      </button>
      {hasFrames && <button onClick={() => void savePng(file, options)}>{t('sprite.saveSheet')}</button>}
      {!isSheet && player.facing.steps.length > 1 && (
        <Menu
          label={t(words.saveAnimation)}
          icon={<Film />}
          groups={[
            [
              { label: t(words.asGif), run: animate('gif') },
              { label: t(words.asApng), run: animate('apng') },
            ],
          ]}
        />
      )}
      {canWrite && isLayered && !isSheet && (
        <Menu
          label={t(words.replaceFrame)}
          icon={<ImageUp />}
          groups={[
            parts.map(({ number }, at) => ({
              label: t(words.layerNumber, { number }),
              run: () => replace(frames[at]),
            })),
          ]}
        />
      )}
      {canWrite && (!isLayered || isSheet) && (
        <button
          disabled={!isSheet && parts.length === 0}
          onClick={() => void replace(isSheet ? undefined : frames[0])}
        >
          <ImageUp />
          {t(isSheet ? words.replaceSheet : words.replaceFrame)}
        </button>
      )}
    </>
  );
}
