import { Ban, BookOpen } from 'lucide-react';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Decision } from '../../../engine/game/view-types.ts';
import { anchorsOfRefusal } from '../../../engine/rulebook/citations.ts';
import type { Wording } from '../../../engine/rulebook/wording.ts';
import { Icon } from '../../_ui/Icon.tsx';
import { wordReason } from '../game-words.ts';
import { isLift } from './aiming.ts';
import styles from './Moves.module.css';
import type { Refused } from './most-telling.ts';
import type { Citation, Cite } from './use-rules.ts';

/** It opens beside the game, which stays as it is. A rule that has no page is quoted. */
export function RuleLink({ rule }: { readonly rule: Citation | undefined }): ReactNode {
  const t = useTranslations('moves');
  if (!rule) return null;
  const label = t('rule', { title: rule.title });
  if (!rule.href) return <span className={styles.rule}>{[label, rule.text].filter(Boolean).join(' — ')}</span>;
  return (
    <Link href={rule.href} target="_blank" prefetch={false} className={styles.rule}>
      <Icon of={BookOpen} /> {label}
    </Link>
  );
}

interface RefusalNoticeProps {
  readonly refused: Refused;
  /** What the game was waiting for. */
  readonly decision: Decision | null;
  readonly w: Wording;
  readonly cite: Cite;
  /** Follows the reason. */
  readonly detail?: string;
  /** It stands in a list and answers no attempt, so it is not announced. */
  readonly unasked?: boolean;
}

/** Why a move is refused, and the rule that says so. */
export function RefusalNotice({
  refused: { move, why },
  decision,
  w,
  cite,
  detail,
  unasked,
}: RefusalNoticeProps): ReactNode {
  const t = useTranslations('moves');
  const stuck = why.reason === 'mustMove' && isLift(move);
  const reason = wordReason(why, w) || w.text(why.text);
  return (
    <div role={unasked ? undefined : 'alert'} className={styles.refusal}>
      <Icon of={Ban} label={t('refused')} />
      <p>
        {stuck ? t('nowhereToGo') : reason} {detail} <RuleLink rule={cite(anchorsOfRefusal(why, move, decision))} />
      </p>
    </div>
  );
}
