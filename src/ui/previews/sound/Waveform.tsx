import type { ReactNode } from 'react';

interface Props {
  peaks: Float32Array;
  /** From 0 to 1. */
  played: number;
  onSeek(share: number): void;
}

/** The player's own slider serves the keyboard, so this is for the pointer only. */
export function Waveform({ peaks, played, onSeek }: Props): ReactNode {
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
