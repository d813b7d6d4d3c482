import { Film, ImageDown, ImageUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ViewOptions } from '../../../core/contracts/views';
import type { AnimationChoice } from '../../../core/filetypes/shared/sprites/animation';
import { fileTypeOf } from '../../../core/filetypes/registry';
import { t } from '../../../i18n';
import { pickFiles } from '../../../platform/pickedFiles';
import { replaceFile } from '../../../state/editing';
import { saveAnimation, savePng } from '../../../state/previews';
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
  const { current, hasShadows } = layers;
  const frame = current && { direction: current.direction, index: current.index };
  const { action, facing } = player.moment;
  const canWrite = file.editable && fileTypeOf(file.type, file.path)?.newFormats !== undefined;

  async function replace(): Promise<void> {
    player.setPlaying(false);
    await replaceFile(file.documentId, file.id, await pickFiles(), isSheet ? undefined : frame);
  }
  const animate = (format: AnimationChoice['format']) => () =>
    saveAnimation(file, options, { format, action, facing, hasShadows });

  return (
    <>
      <button disabled={!frame} onClick={() => void savePng(file, { ...options, frame })}>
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
      {canWrite && (
        <button disabled={!isSheet && !frame} onClick={() => void replace()}>
          <ImageUp />
          {t(isSheet ? words.replaceSheet : words.replaceFrame)}
        </button>
      )}
    </>
  );
}
