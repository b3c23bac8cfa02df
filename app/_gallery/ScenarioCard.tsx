import { BookOpen, Pencil, Play, Puzzle, Trophy, Users } from 'lucide-react';
import Link from 'next/link';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useId } from 'react';
import { figuresOf } from '../../engine/setup/figures.ts';
import { EXPANSIONS } from '../../scenario-schema/format/names.ts';
import { playerCountsOf, type Scenario } from '../../scenario-schema/format/scenario.ts';
import { useTerms } from '../_i18n/use-terms.ts';
import { Badge } from '../_ui/Badge.tsx';
import { ButtonLink } from '../_ui/Button.tsx';
import { assetUrl, routesFor } from '../_ui/routes.ts';
import styles from './Gallery.module.css';

export function ScenarioCard({ id, scenario }: { readonly id: string; readonly scenario: Scenario }): ReactNode {
  const t = useTranslations('gallery');
  const terms = useTerms(scenario);
  const routes = routesFor(useLocale());
  const titleId = useId();
  const title = terms.text(scenario.title);
  const counts = playerCountsOf(scenario);
  const targets = counts.map((players) => figuresOf(scenario, { players }).settings.victoryPoints);
  const [least, most] = [Math.min(...targets), Math.max(...targets)];
  return (
    <article aria-labelledby={titleId} className={styles.card}>
      <Link href={routes.rules(id)} prefetch={false} tabIndex={-1} className={styles.picture}>
        <img src={assetUrl(routes.picture(id))} alt={t('picture', { title })} loading="lazy" />
      </Link>
      <div className={styles.about}>
        <h3 id={titleId}>{title}</h3>
        <div className={styles.badges}>
          <Badge icon={Users}>{terms.players(counts)}</Badge>
          <Badge icon={Trophy}>{least === most ? t('target', { least }) : t('targetRange', { least, most })}</Badge>
          {EXPANSIONS.filter((expansion) => scenario.expansions?.[expansion]).map((expansion) => (
            <Badge key={expansion} icon={Puzzle}>
              {scenario.expansions?.[expansion] === 'optional'
                ? t('optional', { expansion: terms.expansion(expansion) })
                : terms.expansion(expansion)}
            </Badge>
          ))}
        </div>
        {scenario.summary && <p>{terms.text(scenario.summary)}</p>}
        <div className={styles.actions}>
          <ButtonLink href={routes.rules(id)} aria-describedby={titleId} variant="primary" icon={BookOpen}>
            {t('rules')}
          </ButtonLink>
          <ButtonLink href={routes.play(id)} aria-describedby={titleId} icon={Play}>
            {t('watch')}
          </ButtonLink>
          <ButtonLink href={routes.editCopy(id)} aria-describedby={titleId} icon={Pencil}>
            {t('copy')}
          </ButtonLink>
        </div>
      </div>
    </article>
  );
}
