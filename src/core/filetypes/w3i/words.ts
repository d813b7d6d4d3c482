import { defineWords } from '../../base/wording';

export const labels = defineWords({
  title: ['Title', '名称', '名稱'],
  author: ['Author', '作者', '作者'],
  description: ['Description', '描述', '描述'],
  suggestedPlayers: ['Suggested players', '建议人数', '建議人數'],
  difficulty: ['Difficulty', '难度', '難度'],
  loadingText: ['Loading screen text', '载入画面文本', '載入畫面文字'],
  loadingTitle: ['Loading screen title', '载入画面标题', '載入畫面標題'],
  loadingSubtitle: ['Loading screen subtitle', '载入画面副标题', '載入畫面副標題'],
  prologueText: ['Prologue text', '序幕文本', '序幕文字'],
  prologueTitle: ['Prologue title', '序幕标题', '序幕標題'],
  prologueSubtitle: ['Prologue subtitle', '序幕副标题', '序幕副標題'],
  player: ['Player {{number}}', '玩家 {{number}}', '玩家 {{number}}'],
  force: ['Force {{number}}', '队伍 {{number}}', '隊伍 {{number}}'],
  chapter: ['Chapter {{number}}', '第 {{number}} 章', '第 {{number}} 章'],
  chapterTitle: ['Title of chapter {{number}}', '第 {{number}} 章的标题', '第 {{number}} 章的標題'],
});

export const words = defineWords({
  general: ['General', '基本信息', '基本資訊'],
  screens: ['Loading screen and prologue', '载入画面与序幕', '載入畫面與序幕'],
  sides: ['Players and forces', '玩家与队伍', '玩家與隊伍'],
  chapters: ['Chapters', '章节', '章節'],
  unknownDetails: [
    'Version {{version}} of this file is not known. Only its first four texts can be read and changed.',
    '此文件的版本 {{version}} 尚不支持，只能读取和修改前四项文本。',
    '此檔案的版本 {{version}} 尚不支援，只能讀取和修改前四項文字。',
  ],
});
