import { translatorOf } from '../../engine/rulebook/voice.ts';
import { SetupError } from '../../engine/setup/setup-error.ts';
import type { WriterMessages } from './writer-messages.ts';

export interface Refusal {
  readonly refusal: string;
}

/** What `work` gives, or in the reader's language why its table cannot be set up. */
export function orRefusal<T>({ problems, language }: WriterMessages, work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    const t = translatorOf(problems, language);
    return { refusal: error.findings.map(({ code, values }) => t(code, values)).join(' ') };
  }
}
