export interface PlayableSound {
  bytes: Uint8Array;
  mimeType: string;
  /** Such as "WAV 4-bit IMA ADPCM". */
  format: string;
  /** Absent where only the browser decodes the sound. */
  decoded?: { channels: number; sampleRate: number; seconds: number; peaks: Float32Array };
}
