import { useEffect, useState } from 'react';
import type { LinkReading } from '../../scenario-schema/share/link.ts';

/** What a link holds. The reader is fetched only where there is one. */
export function useLink(link: string): LinkReading | 'reading' | 'failed' {
  const [last, setLast] = useState<{ link: string; reading: LinkReading | 'failed' }>();
  useEffect(() => {
    let wanted = true;
    import('../../scenario-schema/share/link.ts').then(
      ({ readLink }) => wanted && setLast({ link, reading: readLink(link) }),
      () => wanted && setLast({ link, reading: 'failed' }),
    );
    return (): void => {
      wanted = false;
    };
  }, [link]);
  return last?.link === link ? last.reading : 'reading';
}
