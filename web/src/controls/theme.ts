// Light or dark: the system's, until the user chooses. index.html sets it before the first paint.
import { computed, effect, signal } from '@preact/signals';
import { QuietStore } from '../document/store.ts';

const KEY = 'jumpboard/1/theme';
const store = new QuietStore(() => localStorage);
const system = matchMedia('(prefers-color-scheme: dark)');

const theme = signal(document.documentElement.dataset.theme);

export const isDark = computed(() => theme.value === 'dark');

function systemTheme(): string {
  return system.matches ? 'dark' : 'light';
}

/** Going back to the system's theme forgets the choice, so that the page follows it again. */
export function switchTheme(): void {
  theme.value = isDark.value ? 'light' : 'dark';
  if (theme.value === systemTheme()) {
    store.remove(KEY);
  } else {
    store.write(KEY, theme.value);
  }
}

export function followTheme(): void {
  const update = (): void => {
    theme.value = store.read(KEY) ?? systemTheme();
  };
  system.addEventListener('change', update);
  addEventListener('storage', update);
  effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
}
