import { Box, ImageDown } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import type { Problem } from '../../../core/base/problems';
import type { ViewOptions } from '../../../core/contracts/views';
import { t } from '../../../i18n';
import { useRevisionOfAll } from '../../../state/documents';
import { exportAs } from '../../../state/previews';
import { decodeView, readers, readingOptions, withOptions } from '../../../state/readers';
import { useRemembered } from '../../common/place';
import { ProblemNote } from '../../common/ProblemNote';
import { useAsync } from '../../common/useAsync';
import { ExtractWithFiles } from '../../inspector/related/ExtractWithFiles';
import { HexFallback } from '../HexFallback';
import type { ViewerProps } from '../viewer';
import { LookControls, useLook } from './LookControls';
import { MissingFiles } from './MissingFiles';
import './model.css';
import { ModelCaption, ModelFacts } from './ModelFacts';
import { ModelStage } from './ModelStage';
import type { Stage } from './scene/stage';
import { words } from './words';

export default function ModelViewer({ file, controls }: ViewerProps): ReactNode {
  const [skins, setSkins] = useRemembered<ViewOptions['skins']>('skins', undefined);
  const [failure, setFailure] = useState<Problem>();
  const { team, isWireframe } = useLook();
  const stage = useRef<Stage>(null);
  // Its textures may come from any archive, and may change there.
  const { value: model, problem } = useAsync(
    (signal) => decodeView(file, 'model', signal, { skins }),
    [skins, useRevisionOfAll()],
  );
  if (problem)
    return (
      <>
        {controls && <div className="bar model-ways-out">{controls}</div>}
        <HexFallback file={file} problem={problem} />
      </>
    );
  if (!model) return null;

  const hasMesh = model.meshes.length > 0;
  const isDrawn = hasMesh && !failure;
  const teamColour = model.teamColours[team]?.rgb;
  const saveGltf = (): Promise<void> =>
    exportAs(file, '.glb', (signal) =>
      readers.call(
        'exportModel',
        { file: withOptions(file, { skins }), teamColour },
        readingOptions(file, signal),
      ),
    );

  return (
    <>
      <div className="bar">
        {controls}
        {isDrawn && (
          <LookControls model={model} onSkin={(slot, path) => setSkins({ ...skins, [slot]: path })} />
        )}
        <span className="row model-exports">
          <button
            disabled={!isDrawn}
            onClick={() => void exportAs(file, '.png', () => stage.current!.snapshot())}
          >
            <ImageDown />
            <span className="wide-only">{t('picture.savePng')}</span>
          </button>
          <button disabled={!hasMesh} onClick={() => void saveGltf()}>
            <Box />
            <span className="wide-only">{t(words.exportGltf)}</span>
          </button>
          <ExtractWithFiles file={file} />
        </span>
      </div>
      {failure && (
        <ProblemNote problem={failure}>
          <button onClick={() => setFailure(undefined)}>{t(words.tryAgain)}</button>
        </ProblemNote>
      )}
      {!hasMesh && <p className="notice">{t(words.noMesh)}</p>}
      <MissingFiles model={model} documentId={file.documentId} />
      {isDrawn ? (
        <ModelStage
          model={model}
          stageRef={stage}
          onFailure={setFailure}
          teamColour={teamColour}
          isWireframe={isWireframe}
        />
      ) : (
        <ModelFacts model={model} />
      )}
      <ModelCaption model={model} />
    </>
  );
}
