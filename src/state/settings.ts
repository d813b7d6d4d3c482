import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { loadLanguage, pickLanguage, type Language } from '../i18n';

/** Stored format, version 1. */
const useChoices = create<{ language?: Language }>()(
  persist(() => ({}), { name: 'reliquary-settings', version: 1 }),
);

/** The language whose words are loaded. */
export const useLanguage = create<Language>(() => 'en');

export async function applyLanguage(): Promise<void> {
  const language = useChoices.getState().language ?? pickLanguage(navigator.languages);
  await loadLanguage(language);
  document.documentElement.lang = language;
  useLanguage.setState(language, true);
}

export function chooseLanguage(language: Language): Promise<void> {
  useChoices.setState({ language });
  return applyLanguage();
}
