import { useCallback } from 'react';
import type { LinkReading } from '../../scenario-schema/share/link.ts';
import { useAnswer } from '../_browser/use-answer.ts';

/** What a link holds. The reader is fetched only where there is one. */
export function useLink(link: string): LinkReading | 'reading' | 'failed' {
  const answer = useAnswer(
    useCallback(async () => (await import('../../scenario-schema/share/link.ts')).readLink(link), [link]),
  );
  if (answer.stale) return 'reading';
  return answer.status === 'ready' ? answer.value : 'failed';
}
