import { create } from 'zustand';
import type { FileProblem } from '../core/base/job';
import type { Problem } from '../core/base/problems';
import type { Message } from '../i18n';

export interface NoticeList {
  heading: Message;
  files: (FileProblem | string)[];
}

export interface Notice {
  id: number;
  tone: 'error' | 'warning' | 'success' | 'info';
  title: Message;
  lines?: (Message | Problem)[];
  lists?: NoticeList[];
  action?: { label: Message; run(): unknown };
}

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

let lastId = 0;

export function notify(notice: Omit<Notice, 'id'>): void {
  useNotices.setState(({ notices }) => ({ notices: [...notices, { ...notice, id: ++lastId }] }));
}

export function dismiss(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}

export function clearNotices(): void {
  useNotices.setState({ notices: [] });
}
