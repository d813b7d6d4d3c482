import type { GameTexts } from '../../contracts/playerTexts';
import { LAYERS } from '../../filetypes/wts/references';

const OBJECTS = ['w3u', 'w3t', 'w3a', 'w3h', 'w3q', 'w3b', 'w3d'];
const OWNERS = ['Human', 'Orc', 'Undead', 'NightElf', 'Neutral', 'Campaign', 'Common', 'Item'];

const filesOf = (stem: string): string[] => [
  `${stem}.wts`,
  ...OBJECTS.flatMap((extension) => [`${stem}.${extension}`, `${stem}Skin.${extension}`]),
  `${stem}Skin.txt`,
];

/** Optimisers move the objects' texts into these. */
export const PROFILES = OWNERS.flatMap((owner) =>
  ['Unit', 'Ability', 'Upgrade', ''].flatMap((kind) =>
    ['Strings', 'Func'].map((part) => `Units/${owner}${kind}${part}.txt`),
  ),
);

const ANY_OBJECTS = `(${OBJECTS.join('|')})`;

export default {
  files: [
    'war3campaign.w3f',
    ...filesOf('war3campaign'),
    'war3map.w3i',
    ...filesOf('war3map'),
    ...filesOf('_hd.w3mod/war3map'),
    ...PROFILES,
    'Units/DestructableData.slk',
    new RegExp(`^(${LAYERS})?Units/\\w+(Strings|Skin)\\.txt$`, 'i'),
    /\.fdf$/i,
    ...['war3map.j', 'scripts/war3map.j', 'war3map.lua', 'scripts/war3map.lua'],
    new RegExp(`^${LAYERS}war3(map|campaign)(\\.wts|Skin\\.txt|(Skin)?\\.${ANY_OBJECTS})$`, 'i'),
  ],
  markup: {
    codes: /\|c[\da-f]{2}(?<rgb>[\da-f]{6})|\|r|<\w{4},\w+(,%)?>/gi,
    colors: { '|r': '' },
    lineBreak: /\|n/gi,
  },
} satisfies GameTexts;
