import { defineWords } from '../../../base/wording';

export const words = defineWords({
  tooManyVertices: [
    'The model has more than the limit of {{limit}} vertices.',
    '模型的顶点数超过了上限 {{limit}}。',
    '模型的頂點數超過了上限 {{limit}}。',
  ],
  tooManyTriangles: [
    'The model has more than the limit of {{limit}} triangles.',
    '模型的三角形数超过了上限 {{limit}}。',
    '模型的三角形數超過了上限 {{limit}}。',
  ],
  tooManyLayers: [
    'The model has more than the limit of {{limit}} meshes and material layers.',
    '模型的网格和材质层数超过了上限 {{limit}}。',
    '模型的網格和材質層數超過了上限 {{limit}}。',
  ],
  tooManyBones: [
    'The model has more than the limit of {{limit}} bones.',
    '模型的骨骼数超过了上限 {{limit}}。',
    '模型的骨骼數超過了上限 {{limit}}。',
  ],
  tooManyAnimations: [
    'The model has more than the limit of {{limit}} animations.',
    '模型的动画数超过了上限 {{limit}}。',
    '模型的動畫數超過了上限 {{limit}}。',
  ],
  tooManyKeys: [
    'The model has more than the limit of {{limit}} animation keys.',
    '模型的关键帧数超过了上限 {{limit}}。',
    '模型的關鍵影格數超過了上限 {{limit}}。',
  ],
  tooManyFiles: [
    'The model refers to more than the limit of {{limit}} files.',
    '模型引用的文件数超过了上限 {{limit}}。',
    '模型參照的檔案數超過了上限 {{limit}}。',
  ],
  tooManyPixels: [
    'The model’s textures have more than the limit of {{limit}} pixels in all.',
    '模型贴图的像素总数超过了上限 {{limit}}。',
    '模型貼圖的像素總數超過了上限 {{limit}}。',
  ],
  tooManyExportedChannels: [
    'The export would have more than the limit of {{limit}} bone channels over all animations.',
    '导出的所有动画的骨骼通道数将超过上限 {{limit}}。',
    '匯出的所有動畫的骨骼通道數將超過上限 {{limit}}。',
  ],
  strayIndex: [
    'The model is damaged: a triangle uses vertex {{index}}, but there are only {{count}}.',
    '模型已损坏：有三角形使用第 {{index}} 个顶点，但顶点只有 {{count}} 个。',
    '模型已損毀：有三角形使用第 {{index}} 個頂點，但頂點只有 {{count}} 個。',
  ],
  shapeMissing: [
    'The model keeps its triangles in {{path}}, which is in none of the open archives.',
    '模型的三角形保存在 {{path}} 中，但已打开的资源包里都没有这个文件。',
    '模型的三角形儲存在 {{path}} 中，但已開啟的資源包裡都沒有這個檔案。',
  ],
  openWowArchives: [
    'Open the archives in World of Warcraft’s Data folder too: texture.MPQ, model.MPQ, wmo.MPQ and the patches for 1.x, or common.MPQ, expansion.MPQ, lichking.MPQ and the patches for later versions.',
    '请同时打开魔兽世界 Data 文件夹中的资源包：1.x 版是 texture.MPQ、model.MPQ、wmo.MPQ 和各个补丁，之后的版本是 common.MPQ、expansion.MPQ、lichking.MPQ 和各个补丁。',
    '請同時開啟魔獸世界 Data 資料夾中的資源包：1.x 版是 texture.MPQ、model.MPQ、wmo.MPQ 和各個修補檔，之後的版本是 common.MPQ、expansion.MPQ、lichking.MPQ 和各個修補檔。',
  ],
  noSkinBeside: [
    'The game chooses this model’s skin, and no picture in its folder can stand in, so it is grey. Open the archive that has its skins too, such as texture.MPQ or common.MPQ.',
    '此模型的皮肤由游戏选择，而它的文件夹里没有可用的图片，因此显示为灰色。请同时打开含有其皮肤的资源包，例如 texture.MPQ 或 common.MPQ。',
    '此模型的外觀由遊戲選擇，而它的資料夾裡沒有可用的圖片，因此顯示為灰色。請同時開啟含有其外觀的資源包，例如 texture.MPQ 或 common.MPQ。',
  ],
  particles: ['particles', '粒子', '粒子'],
  ribbons: ['ribbons', '飘带', '飄帶'],
  lights: ['lights', '光源', '光源'],
  reflections: ['reflections', '反射', '反射'],
});
