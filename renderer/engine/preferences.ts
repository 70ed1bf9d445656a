import { create } from 'zustand';
import { type Say, translator } from '../../shared/messages/index.ts';
import type { Preferences } from '../../shared/preferences.ts';
import { call } from './bridge.ts';

export const usePreferences = create<Preferences>(() => ({
  language: 'en',
  theme: 'system',
  gain: 'blue',
  sample: false,
}));

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

function dressPage(): void {
  const { language, theme, gain } = usePreferences.getState();
  const page = document.documentElement;
  page.lang = language === 'zh' ? 'zh-CN' : language;
  page.dataset.theme = theme === 'system' ? (systemIsDark.matches ? 'dark' : 'light') : theme;
  page.dataset.gain = gain;
}
systemIsDark.addEventListener('change', dressPage);

export async function changePreferences(changes: Partial<Preferences>): Promise<void> {
  const saved = await call('host.preferences', changes);
  // A folder that cannot be written to still gets the change until the window closes.
  usePreferences.setState(saved.ok ? saved.value : changes);
  dressPage();
}

const TRANSLATORS = { en: translator('en'), zh: translator('zh') };

export function useSay(): Say {
  return TRANSLATORS[usePreferences(({ language }) => language)];
}
