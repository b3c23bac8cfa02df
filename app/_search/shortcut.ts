type Keys = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** "/", which takes Shift on some keyboards, or Ctrl+K, which is Ctrl+ㅏ on a Korean one. */
export function isSearchShortcut({ key, code, ctrlKey, metaKey, altKey, shiftKey }: Keys): boolean {
  if (altKey) return false;
  if (!ctrlKey && !metaKey) return key === '/';
  return !shiftKey && (/^[a-z]$/i.test(key) ? key.toLowerCase() === 'k' : code === 'KeyK');
}

const KEEPS_ITS_KEYS =
  'input:not([type=checkbox], [type=radio], [type=range]), textarea, select, [contenteditable], .monaco-editor, dialog';

export function keepsItsKeys(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest(KEEPS_ITS_KEYS) !== null;
}
