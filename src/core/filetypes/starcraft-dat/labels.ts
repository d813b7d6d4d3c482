import type { Wording } from '../../base/wording';

/** name:简体:繁體 */
const LABELS = `
  flingy:运动模型:運動模型 subunit1:子单位1:子單位1 subunit2:子单位2:子單位2
  infestation:感染后单位:感染後單位 constructionImage:建造图像:建造圖像 direction:朝向:朝向
  hasShields:有护盾:有護盾 shields:护盾:護盾 hitPoints:生命值:生命值 elevation:高度层级:高度層級
  movementFlags:移动标志:移動旗標 rank:军衔:軍階 computerIdle:电脑空闲指令:電腦閒置指令
  humanIdle:玩家空闲指令:玩家閒置指令 returnToIdle:恢复空闲指令:恢復閒置指令 attackUnit:攻击单位指令:攻擊單位指令
  attackMove:攻击移动指令:攻擊移動指令 groundWeapon:对地武器:對地武器 groundHits:对地攻击次数:對地攻擊次數
  airWeapon:对空武器:對空武器 airHits:对空攻击次数:對空攻擊次數 aiFlags:AI标志:AI旗標 flags:标志:旗標
  seekRange:索敌范围:索敵範圍 sight:视野:視野 armorUpgrade:护甲升级:護甲升級 size:体型:體型
  armor:护甲:護甲 rightClick:右键动作:右鍵動作 readySound:就绪音效:就緒音效
  whatFirst:首个选中音效:首個選取音效 whatLast:末个选中音效:末個選取音效 annoyedFirst:首个厌烦音效:首個厭煩音效
  annoyedLast:末个厌烦音效:末個厭煩音效 yesFirst:首个应答音效:首個應答音效 yesLast:末个应答音效:末個應答音效
  placementWidth:放置宽度:放置寬度 placementHeight:放置高度:放置高度 addonX:附属建筑X:附屬建築X
  addonY:附属建筑Y:附屬建築Y extentLeft:左边界:左邊界 extentUp:上边界:上邊界 extentRight:右边界:右邊界
  extentDown:下边界:下邊界 portrait:头像:頭像 minerals:矿物:礦物 gas:瓦斯:瓦斯
  buildTime:建造时间:建造時間 requirements:前提条件:前提條件 groupFlags:分组标志:分組旗標
  supplyGiven:提供人口:提供人口 supplyUsed:占用人口:佔用人口 spaceUsed:占用舱位:佔用艙位
  spaceGiven:提供舱位:提供艙位 buildScore:建造得分:建造得分 killScore:击杀得分:擊殺得分
  mapString:地图字符串:地圖字串 broodWar:母巢之战:怒火燎原 availability:可用性:可用性 label:名称:名稱
  unused:未使用:未使用 targets:可攻击目标:可攻擊目標 minRange:最小射程:最小射程 maxRange:最大射程:最大射程
  upgrade:升级:升級 damageType:伤害类型:傷害類型 behaviour:弹道行为:彈道行為 lifetime:持续时间:持續時間
  explosion:爆炸类型:爆炸類型 innerSplash:内圈溅射:內圈濺射 middleSplash:中圈溅射:中圈濺射
  outerSplash:外圈溅射:外圈濺射 damage:伤害:傷害 bonus:升级加成:升級加成 cooldown:冷却时间:冷卻時間
  factor:弹数:彈數 angle:攻击角度:攻擊角度 spin:发射旋转:發射旋轉 forwardOffset:向前偏移:向前偏移
  upOffset:向上偏移:向上偏移 errorText:错误提示:錯誤提示 icon:图标:圖示 mineralStep:每级矿物:每級礦物
  gasStep:每级瓦斯:每級瓦斯 time:时间:時間 timeStep:每级时间:每級時間 race:种族:種族 levels:等级数:等級數
  energy:能量:能量 researchRequirements:研究条件:研究條件 useRequirements:使用条件:使用條件
  researched:已研究:已研究 sprite:精灵:精靈 speed:速度:速度 acceleration:加速度:加速度
  haltDistance:制动距离:煞停距離 turnRadius:转向半径:轉向半徑 control:移动控制:移動控制 image:图像:圖像
  healthBar:血条长度:血條長度 visible:可见:可見 circle:选择圈:選取圈 circleOffset:选择圈偏移:選取圈偏移
  grp:GRP文件:GRP檔案 turns:可转向:可轉向 clickable:可点击:可點選 fullScript:完整脚本:完整腳本
  drawCloaked:隐形时绘制:隱形時繪製 drawFunction:绘制方式:繪製方式 remap:颜色映射:色彩對應
  script:动画脚本:動畫腳本 shieldOverlay:护盾叠加层:護盾疊加層 attackOverlay:攻击叠加层:攻擊疊加層
  damageOverlay:受损叠加层:受損疊加層 specialOverlay:特殊叠加层:特殊疊加層
  landingOverlay:降落叠加层:降落疊加層 liftOffOverlay:起飞叠加层:起飛疊加層 file:文件:檔案
  priority:优先级:優先順序 lengthAdjust:时长修正:時長修正 minVolume:最小音量:最小音量 idle:空闲动画:閒置動畫
  talking:说话动画:說話動畫 idleChange:空闲切换:閒置切換 talkingChange:说话切换:說話切換
  idleUnknown:空闲未知项:閒置未知項 talkingUnknown:说话未知项:說話未知項
  useWeaponTargeting:按武器选目标:按武器選目標 canBeInterrupted:可打断:可中斷
  canBeQueued:可排队:可排隊 canBeObstructed:可被阻挡:可被阻擋 weapon:武器:武器 tech:科技:科技
  animation:动画:動畫 obscuredOrder:目标不可见时指令:目標不可見時指令
  flag:标志:旗標`;

const BY_NAME = new Map(LABELS.split(/\s+/).map((entry) => [entry.split(':')[0], entry.split(':').slice(1)]));

/** A flag of unknown meaning has only a number. */
export function labelOf(name: string): Wording {
  const [, stem = name, number = ''] = /^(flag)(\d+)$/.exec(name) ?? [];
  const [simplified = name, traditional = name] = BY_NAME.get(stem) ?? [];
  return [name, simplified + number, traditional + number];
}
