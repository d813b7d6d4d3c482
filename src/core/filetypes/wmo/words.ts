import { defineWords } from '../../base/wording';

export const words = defineWords({
  doodads: ['furniture and other placed models', '家具等摆放的模型', '家具等擺放的模型'],
  liquids: ['water and lava', '水和岩浆', '水和岩漿'],
  bakedLight: ['painted-on lighting', '烘焙光照', '烘焙光照'],
});
