import { fail } from '../../base/problems';
import type { Overlay, Picture } from '../../contracts/views/picture';
import { words } from './words';
import { words as filetypeWords } from '../words';

/** Cells are diamonds. Each row is half a cell below the last, and odd rows are half a cell to the right. */
const [CELL_WIDTH, CELL_HEIGHT] = [32, 16];
const [FILL_SHARE, EDGE_SHARE] = [0.4, 0.8];

/** A cell gets the colour of the first whose bits it has. */
const MARKS = [
  { bits: 0x0001, label: words.blocked, color: [230, 40, 40] },
  { bits: 0x0020, label: words.waypoint, color: [255, 215, 0] },
  { bits: 0xff00, label: words.water, color: [40, 120, 255] },
  { bits: 0x0002, label: words.covered, color: [190, 80, 230] },
] as const;

export const WALK_GRID: Overlay = {
  name: words.walkGrid,
  legend: MARKS.map(({ label, color }) => ({ label, color })),
};

function tintCell(
  { width, height, rgba }: Picture,
  left: number,
  top: number,
  color: readonly number[],
): void {
  for (let row = 0; row < CELL_HEIGHT && top + row < height; row++) {
    const inset = Math.abs(2 * row + 1 - CELL_HEIGHT);
    const [start, end] = [left + inset, left + CELL_WIDTH - inset];
    for (let x = start; x < end && x < width; x++) {
      const share = x === start || x === end - 1 ? EDGE_SHARE : FILL_SHARE;
      const at = ((top + row) * width + x) * 4;
      for (let channel = 0; channel < 3; channel++)
        rgba[at + channel] += (color[channel] - rgba[at + channel]) * share;
    }
  }
}

export function drawWalkGrid(scene: Picture, cells: Uint8Array): void {
  const [columns, rows] = [
    Math.floor(scene.width / CELL_WIDTH),
    Math.floor(scene.height / (CELL_HEIGHT / 2)),
  ];
  if (cells.length < 2 * columns * rows) fail(filetypeWords.damagedAssetData, { format: 'MAP' });
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, at += 2) {
      const cell = cells[at] | (cells[at + 1] << 8);
      const mark = MARKS.find(({ bits }) => cell & bits);
      if (mark) tintCell(scene, (column + (row % 2) / 2) * CELL_WIDTH, (row * CELL_HEIGHT) / 2, mark.color);
    }
  }
}
