export type Rgb = readonly [red: number, green: number, blue: number];

/** The ground's textures are files of the game. An id is a tileset's letter, then three that hint at the look. */
const BY_HINT: [ids: RegExp, colour: Rgb][] = [
  [/^.(snw|sng|snr)/, [226, 234, 240]],
  [/^.(ice|dki)/, [164, 204, 222]],
  [/^[DG](lav|lvc)/, [176, 72, 34]],
  [/^Oaby/, [22, 20, 28]],
  [/^[BZ](dsr|dsd|san)/, [206, 176, 116]],
  [/^[BFQ]gr/, [140, 132, 62]],
  [/^[WN]gr/, [112, 136, 110]],
  [/^.(grd|hdg|vin|lvd|lvg|grt)/, [52, 104, 50]],
  [/^.(grs|grr|drg|crp)/, [84, 138, 60]],
  [/^.(wmb|sqd|rtl|btl|ttl|tlt|til)/, [176, 172, 160]],
  [/^.(bk|br|bt|blm|cbp|stp|sqr|sts|sqs|pb|smb|lgb|dkt|tb|rbk|lsq)/, [136, 130, 122]],
  [/^.(rok|rck|rds|gs|fl|fs)/, [122, 118, 112]],
  [/^O/, [156, 82, 52]],
  [/^[INW]/, [96, 108, 112]],
  [/^[CDG]/, [96, 84, 70]],
];
const DIRT: Rgb = [140, 110, 70];

export function groundColour(id: string): Rgb {
  const [red, green, blue] = BY_HINT.find(([ids]) => ids.test(id))?.[1] ?? DIRT;
  // Two grounds of one kind should still be told apart.
  const shift = ([...id].reduce((sum, letter) => sum * 7 + letter.charCodeAt(0), 0) % 21) - 10;
  return [red + shift, green + shift, blue + shift];
}
