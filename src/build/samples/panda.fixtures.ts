import { pack, u32 } from '../../testing/bytes';
import { buildEnt } from '../../core/filetypes/ent/fixtures';

// A sprite of our own making for the samples: a panda with a lantern, built of balls.

const [SIDE, GROUND, TILT] = [112, 92, 0.35];
const [SHADES, FRAMES] = [32, 8];
const [FUR, DARK, SCARF, LANTERN, CHEEK, SHINE, GLOW] = [1, 2, 3, 4, 5, 6, 7];
const LIGHT = [-0.45, 0.65, 0.61];
/** Within a pixel, to smooth the edges. */
const SAMPLES = [
  [0.125, 0.375],
  [0.625, 0.125],
  [0.375, 0.875],
  [0.875, 0.625],
];

/** A ramp from dark to light for each material, blue first. */
function paletteWith(scarf) {
  const ramps = [
    [
      [0, 0, 0],
      [0, 0, 0],
    ],
    [
      [140, 142, 170],
      [255, 253, 246],
    ],
    [
      [14, 14, 22],
      [78, 80, 98],
    ],
    [scarf.map((value) => value * 0.45), scarf],
    [
      [225, 80, 20],
      [255, 225, 120],
    ],
    [
      [225, 130, 140],
      [255, 185, 185],
    ],
    [
      [255, 255, 255],
      [255, 255, 255],
    ],
    [
      [0, 0, 0],
      [170, 105, 25],
    ],
  ];
  const shade = ([dark, light], level) =>
    dark
      .map((value, channel) => Math.round(value + ((light[channel] - value) * level) / (SHADES - 1)))
      .reverse();
  return ramps.flatMap((ramp) => Array.from({ length: SHADES }, (_, level) => shade(ramp, level)));
}

/** Each ball is [material, right, up, forward, radius]. The lantern is last. */
function pose(phase, stride) {
  const swing = Math.sin(phase) * stride;
  const bob = stride ? Math.abs(Math.cos(phase)) * 4 : Math.sin(phase) * 1.2;
  const upper = (material, right, up, forward, radius) => [material, right, up + bob, forward, radius];
  const ring = (at) => upper(SCARF, Math.cos(at / 4) * 13, 34, Math.sin(at / 4) * 13, 4.2);
  const scarfEnd = (at) =>
    upper(
      SCARF,
      -6,
      33 - at * (stride ? 0.2 : 1.5) + Math.sin(2 * phase + at / 2) * at * 0.3,
      -15 - at * (stride ? 2 : 0.6),
      3.4,
    );
  return [
    upper(FUR, 0, 22, 0, 17),
    upper(FUR, 0, 50, 2, 19),
    upper(FUR, 0, 45, 15, 7),
    upper(DARK, 0, 47.5, 21, 2.4),
    upper(FUR, 0, 14, -17, 4.5),
    ...[-1, 1].flatMap((side) => [
      upper(DARK, side * 14, 66, 0, 7),
      upper(DARK, side * 7, 52, 14.5, 5.6),
      upper(SHINE, side * 7.6, 53.6, 19, 1.5),
      upper(CHEEK, side * 12, 45.5, 12.6, 3.4),
      upper(DARK, side * 15, 27, 2, 6.5),
      side > 0 ? upper(DARK, 19, 27, 8, 5.5) : upper(DARK, -18, 21, 4 + swing * 0.7, 5.5),
      [DARK, side * 9, 6 + Math.max(0, side * Math.cos(phase)) * stride * 0.5, 2 + side * swing, 7.5],
    ]),
    ...Array.from({ length: 25 }, (_, at) => ring(at)),
    ...Array.from({ length: 8 }, (_, at) => scarfEnd(at)),
    ...Array.from({ length: 16 }, (_, at) => upper(DARK, 20 + at * 0.7, 28 + at * 1.1, 11 + at * 0.7, 1)),
    upper(LANTERN, 31, 37, 22 + Math.sin(phase) * 1.5, 7),
  ];
}

/** Turned to a direction, and seen from a little above. */
function project([material, right, up, forward, radius], direction) {
  const [sin, cos] = [Math.sin((direction * Math.PI) / 4), Math.cos((direction * Math.PI) / 4)];
  const near = forward * cos - right * sin;
  const x = SIDE / 2 + right * cos + forward * sin;
  const y = GROUND - up * Math.cos(TILT) + near * Math.sin(TILT);
  return { material, radius, x, y, depth: near * Math.cos(TILT) + up * Math.sin(TILT) };
}

function indexAt(balls, x, y) {
  let front = { depth: -Infinity };
  for (const ball of balls) {
    const [right, up] = [(x - ball.x) / ball.radius, (ball.y - y) / ball.radius];
    const out = Math.sqrt(1 - right * right - up * up);
    const depth = ball.depth + out * ball.radius;
    if (!(depth > front.depth)) continue;
    const lit = 0.5 + 0.5 * (right * LIGHT[0] + up * LIGHT[1] + out * LIGHT[2]);
    front = { depth, index: ball.material * SHADES + Math.round(lit * (SHADES - 1)) };
  }
  return front.index;
}

function draw(left, top, width, height, pixelAt) {
  const pixels = new Uint8Array(2 * width * height);
  for (let at = 0; at < width * height; at++)
    pixels.set(pixelAt(left + (at % width), top + Math.floor(at / width)), 2 * at);
  return [left, top, width, height, pixels];
}

/** `paint` gets how strong the spot is at a pixel, from 1 in its middle to 0. */
function spot({ x, y }, across, down, paint) {
  return draw(Math.round(x - across), Math.round(y - down), 2 * across, 2 * down, (column, row) =>
    paint(Math.max(0, 1 - Math.hypot((column - x) / across, (row - y) / down))),
  );
}

const SHADOW = spot({ x: SIDE / 2, y: GROUND + 1 }, 30, 12, (strength) => [0, Math.min(110, strength * 260)]);

function records(stride, milliseconds) {
  return [0, 1, 2, 3, 4]
    .flatMap((direction) =>
      Array.from({ length: FRAMES }, (_, frame) => {
        const balls = pose((2 * Math.PI * frame) / FRAMES, stride).map((ball) => project(ball, direction));
        const figure = draw(8, 12, SIDE - 12, 90, (x, y) => {
          const hits = SAMPLES.flatMap(([right, down]) => indexAt(balls, x + right, y + down) ?? []);
          return [hits[0] ?? 0, (255 * hits.length) / SAMPLES.length];
        });
        const glow = spot(balls.at(-1), 20, 20, (strength) => [
          GLOW * SHADES + strength ** 2 * (SHADES - 1),
          strength && 255,
        ]);
        const step = { direction, frame, milliseconds };
        const isBehind = direction >= 2;
        return [
          { ...step, layer: 1, picture: figure, shadow: SHADOW },
          { ...step, layer: isBehind ? 0 : 2, blend: 1, picture: glow },
        ];
      }),
    )
    .flat();
}

/** By name: the sprite, standing and running in eight directions, and a pack with two more colours for its scarf. */
export function pandaFiles() {
  const actions = { 0: records(0, 140), 1: records(8, 70) };
  const named = (name, scarf) => [name.length, name, paletteWith(scarf)];
  return {
    'panda.ent': buildEnt({
      type: 3,
      palette: paletteWith([235, 55, 50]),
      width: SIDE,
      height: SIDE,
      actions,
    }),
    'ColorPalette.pak': pack(
      u32(2, 0),
      named('pandab.tga', [30, 180, 160]),
      named('pandac.tga', [70, 110, 245]),
    ),
  };
}
