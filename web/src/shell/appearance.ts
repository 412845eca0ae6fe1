import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import { remembered } from './storage.js';

function matches(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const value = signal(media.matches);
  media.addEventListener('change', () => (value.value = media.matches));
  return value;
}

export const prefersStillness = matches('(prefers-reduced-motion: reduce)');

const systemIsDark = matches('(prefers-color-scheme: dark)');
const chosen = remembered('theme', v.picklist(['system', 'light', 'dark']), 'system');

export const isDark = computed(() =>
  chosen.value === 'system' ? systemIsDark.value : chosen.value === 'dark',
);

/** Switching back to what the system has follows the system again. */
export function switchTheme(): void {
  const other = isDark.value ? 'light' : 'dark';
  chosen.value = isDark.value === systemIsDark.value ? other : 'system';
}

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light';
});
