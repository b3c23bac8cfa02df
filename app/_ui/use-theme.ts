import { useSyncExternalStore } from 'react';
import { THEME_KEY, type Theme } from './theme.ts';

const PREFERS_DARK = '(prefers-color-scheme: dark)';

function systemTheme(): Theme {
  return matchMedia(PREFERS_DARK).matches ? 'dark' : 'light';
}

function currentTheme(): Theme {
  const chosen = document.documentElement.dataset.theme;
  return chosen === 'light' || chosen === 'dark' ? chosen : systemTheme();
}

function subscribe(notify: () => void): () => void {
  const system = matchMedia(PREFERS_DARK);
  const observer = new MutationObserver(notify);
  system.addEventListener('change', notify);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => {
    system.removeEventListener('change', notify);
    observer.disconnect();
  };
}

export function useTheme(): Theme {
  return useSyncExternalStore(subscribe, currentTheme, () => 'light');
}

/** Choosing the theme that the system has goes back to following the system. */
export function chooseTheme(theme: Theme): void {
  const { dataset } = document.documentElement;
  const follows = theme === systemTheme();
  if (follows) delete dataset.theme;
  else dataset.theme = theme;
  try {
    if (follows) localStorage.removeItem(THEME_KEY);
    else localStorage.setItem(THEME_KEY, theme);
  } catch {
    // Where storage is refused, the choice lasts until the page is reloaded.
  }
}
