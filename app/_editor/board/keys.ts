/** Keyboard shortcuts, written as "Mod+Shift+C", where Mod is Ctrl, or Cmd on a Mac. */

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** On a keyboard without Latin letters, the key in the same position stands in. */
export function letterOf({ key, code }: Pick<Press, 'key' | 'code'>): string | undefined {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return /^[ -~]$/.test(key) ? undefined : /^Key([A-Z])$/.exec(code ?? '')?.[1];
}

export function shortcutOf(press: Press): string {
  const letter = letterOf(press);
  // Keyboards differ in which signs need Shift or AltGr.
  const isSign = !letter && press.key.length === 1;
  const isAltGr = isSign && press.altKey;
  const held = {
    Mod: (press.ctrlKey || press.metaKey) && !isAltGr,
    Alt: press.altKey && !isSign,
    Shift: press.shiftKey && !isSign,
  };
  return [...Object.entries(held).flatMap(([name, down]) => (down ? name : [])), letter ?? press.key].join('+');
}

/** "Mod++" has two parts. */
export function partsOf(shortcut: string): string[] {
  return shortcut.split(/\+(?=.)/);
}
