import type { Remote } from 'comlink';
import { askOnce } from '../_browser/ask-once.ts';
import type { Locale } from '../_i18n/locales.ts';
import { fetchWriterMessages } from '../_reference/writer-messages.ts';
import type { Order, PrintApi } from './print.worker.ts';

export async function askPrintWorker<T>(
  { locale, ...order }: Omit<Order, 'messages'> & { readonly locale: Locale },
  question: (api: Remote<PrintApi>, order: Order) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const messages = await fetchWriterMessages(locale);
  signal?.throwIfAborted();
  const worker = new Worker(new URL('./print.worker.ts', import.meta.url), { type: 'module' });
  return askOnce<PrintApi, T>(worker, (api) => question(api, { ...order, messages }), signal);
}
