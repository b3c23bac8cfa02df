import type { ReactNode } from 'react';
import { useHandling } from './handling.ts';
import { RefusalNotice } from './RefusalNotice.tsx';
import { priceOf } from './situation.ts';

/** The refusal of what was last tried, if any. */
export function Refusal(): ReactNode {
  const { intent, situation, table, words, cite } = useHandling();
  const { refused } = intent;
  if (!refused) return null;
  const price = refused.why.reason === 'cannotPay' ? priceOf(refused.move, situation) : undefined;
  const detail = price && words.shortfall(price);
  return <RefusalNotice refused={refused} decision={situation.view.decision} w={table.w} cite={cite} detail={detail} />;
}
