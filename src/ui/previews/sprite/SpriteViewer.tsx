import { LayoutGrid } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { ViewOptions } from '../../../core/contracts/views';
import type { Sprite } from '../../../core/contracts/views/sprite';
import { renderLayers, stageOf } from '../../../core/filetypes/shared/sprites/playing';
import { frameAt } from '../../../core/filetypes/shared/sprites/sprite';
import { t } from '../../../i18n';
import { usePaletteOptions } from '../../../state/palettes';
import { loadPicture } from '../../../state/previews';
import { decodeView } from '../../../state/readers';
import { IconButton } from '../../common/IconButton';
import { useRemembered } from '../../common/place';
import { ProblemNote } from '../../common/ProblemNote';
import { useAsync } from '../../common/useAsync';
import { HexFallback } from '../HexFallback';
import type { ViewerProps } from '../viewer';
import { Viewport } from '../Viewport';
import { FrameControls } from './FrameControls';
import { PaletteMenu } from './PaletteMenu';
import { SpriteCommands } from './SpriteCommands';
import { useLayers, type Layers } from './useLayers';
import { usePlayer, type Player } from './usePlayer';
import { words } from './words';
import { formatName } from '../../common/formatName';

function Stage({ sprite, player, layers }: { sprite: Sprite; player: Player; layers: Layers }): ReactNode {
  const { facing, step } = player;
  const { shown, parts } = layers;
  const current = parts.length === 1 ? parts[0] : undefined;
  const stage = useMemo(() => stageOf(sprite, facing), [sprite, facing]);
  const image = useMemo(
    () => renderLayers(sprite, shown, stage, facing.isMirrored),
    [sprite, shown, stage, facing],
  );
  const frame = current && frameAt(sprite, current);
  const facts = [
    formatName(sprite.format),
    current &&
      step.layers.length > 1 &&
      t(current.isShadow ? words.shadowOf : words.layerNumber, { number: current.number }),
    frame && `${frame.width} × ${frame.height}`,
    sprite.actions && facing.steps.length > 1 && t(words.milliseconds, { count: step.milliseconds }),
  ];
  return <Viewport image={image} caption={facts.filter(Boolean).join(' · ')} />;
}

function Sheet({ file, sprite, options }: FramesProps): ReactNode {
  const { value: sheet, problem } = useAsync((signal) => loadPicture(file, options, signal), [sprite]);
  if (problem) return <ProblemNote problem={problem} />;
  return (
    sheet && (
      <Viewport
        image={sheet.bitmap}
        caption={`${formatName(sheet.format)} · ${sheet.width} × ${sheet.height}`}
      />
    )
  );
}

interface FramesProps extends ViewerProps {
  sprite: Sprite;
  options: ViewOptions;
}

function Frames({ file, sprite, options }: FramesProps): ReactNode {
  const { coloring, directions, tiles } = sprite;
  const player = usePlayer(sprite);
  const layers = useLayers(player);
  const hasFrames = directions.length > 1 || directions[0].length > 1;
  const [wantsSheet, setWantsSheet] = useRemembered('sheet', tiles !== undefined);
  const isSheet = wantsSheet && hasFrames;
  const chosen = coloring && options.palettes?.[coloring.scope];

  return (
    <>
      <div className="bar">
        {coloring && <PaletteMenu file={file} coloring={coloring} />}
        <span className="grow" />
        {hasFrames && (
          <IconButton
            icon={LayoutGrid}
            label={t('sprite.sheet')}
            aria-pressed={isSheet}
            onClick={() => setWantsSheet(!isSheet)}
          />
        )}
        <SpriteCommands {...{ file, options, player, layers, hasFrames, isSheet }} />
      </div>
      {hasFrames && !isSheet && <FrameControls player={player}>{layers.controls}</FrameControls>}
      {coloring?.warning && chosen && <ProblemNote problem={coloring.warning} />}
      {coloring?.warning && chosen === undefined && <p className="bar muted">{t('palette.missing')}</p>}
      {isSheet ? <Sheet {...{ file, sprite, options }} /> : <Stage {...{ sprite, player, layers }} />}
    </>
  );
}

export default function SpriteViewer({ file }: ViewerProps): ReactNode {
  const [typedWidth, setTypedWidth] = useRemembered('width', '');
  const width = typedWidth === '' ? undefined : Number(typedWidth);
  const { options: palettes, archives } = usePaletteOptions();
  const options = { ...palettes, spriteWidth: width };
  const { value: sprite, problem } = useAsync(
    (signal) => decodeView(file, 'sprite', signal, options),
    [file.contentKey, width, palettes, archives],
  );
  if (problem && width === undefined) return <HexFallback file={file} problem={problem} />;
  return (
    <>
      {(sprite?.lacksWidth || width !== undefined) && (
        <label className="bar">
          {t('sprite.width')}
          <input
            type="number"
            className="sprite-width"
            min={1}
            placeholder={String(sprite?.directions[0][0].width ?? '')}
            value={typedWidth}
            onChange={({ target }) => setTypedWidth(target.value)}
          />
          <span className="muted">{t('sprite.widthHint')}</span>
        </label>
      )}
      {problem && <ProblemNote problem={problem} />}
      {sprite && !problem && <Frames file={file} sprite={sprite} options={options} />}
    </>
  );
}
