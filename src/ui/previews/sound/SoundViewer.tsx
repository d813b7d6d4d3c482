import { useEffect, useRef, useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { problem as problemOf, type Problem } from '../../../core/base/problems';
import { waveformPeaks } from '../../../core/filetypes/shared/peaks';
import { words as filetypeWords } from '../../../core/filetypes/words';
import { t } from '../../../i18n';
import { readers } from '../../../state/readers';
import type { Sound } from '../../../workers/preview/sound';
import { CheckField } from '../../common/fields';
import { useAsync } from '../../common/useAsync';
import { HexFallback } from '../HexFallback';
import type { ViewerProps } from '../viewer';
import { describeSound } from './describeSound';

interface Props {
  peaks: Float32Array;
  /** From 0 to 1. */
  played: number;
  onSeek(share: number): void;
}

/** The player's own slider serves the keyboard, so this is for the pointer only. */
function Waveform({ peaks, played, onSeek }: Props): ReactNode {
  const bars = Array.from(peaks, (peak, x) => `M${x} ${-peak}h1V${peak + 0.01}h-1z`).join('');
  return (
    <svg
      className="waveform"
      aria-hidden
      viewBox={`0 -1.1 ${peaks.length} 2.2`}
      preserveAspectRatio="none"
      onClick={({ currentTarget, clientX }) => {
        const { x, width } = currentTarget.getBoundingClientRect();
        onSeek((clientX - x) / width);
      }}
    >
      <rect y={-1.1} height={2.2} width={played * peaks.length} />
      <path d={bars} />
    </svg>
  );
}

const PEAKS = 1024;
/** Low, because only the outline is wanted and a long track would take hundreds of megabytes. */
const WAVEFORM_SAMPLE_RATE = 8000;

const useAutoplay = create<boolean>(() => true);

async function peaksOf({ blob, decoded }: Sound): Promise<Float32Array> {
  if (decoded) return decoded.peaks;
  const audio = await new OfflineAudioContext(1, 1, WAVEFORM_SAMPLE_RATE).decodeAudioData(
    await blob.arrayBuffer(),
  );
  return waveformPeaks(
    Array.from({ length: audio.numberOfChannels }, (_, channel) => audio.getChannelData(channel)),
    PEAKS,
  );
}

function Player({ sound, onFail }: { sound: Sound; onFail(problem: Problem): void }): ReactNode {
  const { blob, format } = sound;
  const audio = useRef<HTMLAudioElement>(null);
  const autoplay = useAutoplay();
  const [played, setPlayed] = useState(0);
  const { value: peaks } = useAsync(() => peaksOf(sound), [sound]);
  useEffect(() => {
    const element = audio.current!;
    const url = (element.src = URL.createObjectURL(blob));
    return () => {
      element.pause();
      URL.revokeObjectURL(url);
    };
  }, [blob]);

  const seek = (share: number): void => {
    if (Number.isFinite(audio.current!.duration))
      audio.current!.currentTime = share * audio.current!.duration;
  };
  return (
    <div className="page stack">
      {peaks ? <Waveform peaks={peaks} played={played} onSeek={seek} /> : <div className="waveform" />}
      <audio
        ref={audio}
        controls
        autoPlay={autoplay}
        onTimeUpdate={({ currentTarget }) =>
          setPlayed(currentTarget.currentTime / currentTarget.duration || 0)
        }
        onError={() => onFail(problemOf(filetypeWords.browserCannotDecode, { format }))}
      />
      <p className="muted">{describeSound(sound)}</p>
      <CheckField
        label={t('sound.autoplay')}
        value={autoplay}
        onChange={() => useAutoplay.setState(!autoplay, true)}
      />
    </div>
  );
}

export default function SoundViewer({ file }: ViewerProps): ReactNode {
  const [unplayable, setUnplayable] = useState<Problem>();
  const { value: sound, problem = unplayable } = useAsync(
    (signal) => readers.call('readSound', file, { signal }),
    [],
  );
  if (problem) return <HexFallback file={file} problem={problem} />;
  return sound && <Player sound={sound} onFail={setUnplayable} />;
}
