/**
 * The loudest sample in each of `buckets` equal stretches, from 0 to 1. Takes our own PCM, or the
 * channels of a sound that the browser decoded.
 */
export function waveformPeaks(tracks: readonly (Int16Array | Float32Array)[], buckets: number): Float32Array {
  const peaks = new Float32Array(buckets);
  for (const samples of tracks) {
    const fullScale = samples instanceof Int16Array ? 0x8000 : 1;
    for (let bucket = 0; bucket < buckets; bucket++) {
      const end = Math.ceil(((bucket + 1) * samples.length) / buckets);
      let peak = 0;
      for (let at = Math.floor((bucket * samples.length) / buckets); at < end; at++) {
        peak = Math.max(peak, Math.abs(samples[at]));
      }
      peaks[bucket] = Math.max(peaks[bucket], Math.min(1, peak / fullScale));
    }
  }
  return peaks;
}
