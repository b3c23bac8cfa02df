/** The icons that a scenario can name, each on a 24 by 24 square. */
import type { Icon } from '../../../scenario-schema/format/basics.ts';
import type { IconName } from '../../../scenario-schema/format/names.ts';
import { filled, type Shape } from '../shape.ts';

const ICON_PATHS: Readonly<Record<IconName, string>> = {
  disc: 'M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0z',
  star: 'M12 1.5l3.1 6.7 7.4.9-5.5 5 1.5 7.3-6.5-3.7-6.5 3.7 1.5-7.3-5.5-5 7.4-.9z',
  coin: 'M2 12a10 10 0 1 0 20 0a10 10 0 1 0-20 0zM4.3 12a7.7 7.7 0 1 0 15.4 0a7.7 7.7 0 1 0-15.4 0zM5.6 12a6.4 6.4 0 1 0 12.8 0a6.4 6.4 0 1 0-12.8 0zM9.8 9.8h4.4v4.4H9.8z',
  gem: 'M6.5 3.5h2.7L7.2 9H2zM10.6 3.5h2.8l2 5.5H8.6zM14.8 3.5h2.7L22 9h-5.2zM2 10.3h5.2l3 9.7zM8.6 10.3h6.8L12 22zM16.8 10.3H22L13.8 20z',
  crate: 'M3 3h18v18H3zM7.7 5.7L12 10l4.3-4.3zM5.7 7.7v8.6L10 12zM18.3 7.7L14 12l4.3 4.3zM12 14l-4.3 4.3h8.6z',
  gift: 'M2.5 8H11v4H2.5zM13 8h8.5v4H13zM4 13.2h7V22H4zM13 13.2h7V22h-7zM12 7C7 7.5 5 6 5.5 3.8S10.5 1 12 7c1.5-6 6-5.4 6.5-3.2S17 7.5 12 7z',
  flag: 'M4 2h2.3v20H4zM7.3 3.5c4.5-2.5 8 2.5 14 0l-3 5.5 3 4.5c-6 2.5-9.5-2.5-14 0z',
  shield:
    'M12 1.5c2.5 1.8 5.5 2.7 9 2.8 0 9-2 14.7-9 18.2-7-3.5-9-9.2-9-18.2 3.5-.1 6.5-1 9-2.8zM12 4.3v15.6c4.6-2.7 6.4-7 6.7-13.5-2.5-.3-4.7-1-6.7-2.1z',
  crown: 'M1.5 6.5L7.5 11 12 3l4.5 8 6-4.5L20 17H4zM4 18.3h16V21H4z',
  flame:
    'M12 1c.5 5.5 8 7.5 8 14a8 7.5 0 0 1-16 0c0-3 1.5-5 3.3-6.7.2 1.7.8 2.7 1.7 3.2C8.5 7 9.5 3.5 12 1zM12 13c-1.5 2-3.2 3-3.2 5a3.2 3 0 0 0 6.4 0c0-2-2-3-3.2-5z',
  drop: 'M12 1.5c3.5 5 7.5 9 7.5 13.5a7.5 7.5 0 0 1-15 0c0-4.5 4-8.5 7.5-13.5zM7 15c0 3 2 5 5 5-2.2-1.2-3.8-2.8-5-5z',
  wave: 'M2 6q2.5-3 5-1t5 1 5-1 5 0v3q-2.5-2-5 0t-5 1-5-1-5 1zM2 12q2.5-3 5-1t5 1 5-1 5 0v3q-2.5-2-5 0t-5 1-5-1-5 1zM2 18q2.5-3 5-1t5 1 5-1 5 0v3q-2.5-2-5 0t-5 1-5-1-5 1z',
  peak: 'M1 20.5L9.5 3l5 10 2.5-4 6 11.5zM9.5 6.5L7 11.7l1.6-.9 1.2 1.7.9-1.7 1.3.7z',
  tree: 'M12 1l5 7h-2.2l4.7 6H17l4.5 5.5h-8V23h-3v-3.5h-8L7 14H4.5l4.7-6H7z',
  fish: 'M1 12c3.5-7.5 12-8 16.5-1.8L23 6l-1.5 6 1.5 6-5.5-4.2C13 20 4.5 19.5 1 12zM5.2 11a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0-2.6 0z',
  anchor:
    'M10.8 7.3a3.2 3.2 0 1 1 2.4 0V9H17v2.2h-3.8v8.3c2.4-.3 4.2-1.5 5.2-3.5l-1.9-.7 5-3 .5 5.5-1.6-.8C18.8 20 16 21.5 12 23c-4-1.5-6.8-3-8.4-6l-1.6.8.5-5.5 5 3-1.9.7c1 2 2.8 3.2 5.2 3.5v-8.3H7V9h3.8zM10.7 4.3a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0-2.6 0z',
  tower:
    'M5 2h3.2v2.5h2.2V2h3.2v2.5h2.2V2H19v6l-2.2 2 1.2 12h-3.8v-4a2.2 2.2 0 0 0-4.4 0v4H6l1.2-12L5 8zM11 9h2v3.5h-2z',
  scroll:
    'M7 3h12.5A2.5 2.5 0 0 1 22 5.5V8h-4v10a3 3 0 0 1-3 3H4.5A2.5 2.5 0 0 1 2 18.5V16h3V5a2 2 0 0 1 2-2zM8 7v1.5h7V7zM8 10.5V12h7v-1.5zM8 14v1.5h5V14z',
};

/** Centered on the origin, `size` wide. */
export function iconArt(icon: Icon | undefined, color: string, size: number): Shape {
  const transform = `scale(${Math.round((size / 24) * 100) / 100}) translate(-12 -12)`;
  // A designer's own path keeps the fill rule that drawing programs assume.
  if (typeof icon === 'object') return filled(icon.path, color, { transform });
  return filled(ICON_PATHS[icon ?? 'disc'], color, { transform, fillRule: 'evenodd' });
}
