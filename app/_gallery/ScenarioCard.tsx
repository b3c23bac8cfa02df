import { BookOpen, FlaskConical, Pencil, Play, Sparkles, Trophy, Users } from 'lucide-react';
import Link from 'next/link';
import { useFormatter, useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useId } from 'react';
import { figuresOf } from '../../engine/setup/figures.ts';
import type { Expansion } from '../../scenario-schema/format/names.ts';
import { expansionsOf, playerCountsOf, type Scenario } from '../../scenario-schema/format/scenario.ts';
import { useTerms } from '../_i18n/use-terms.ts';
import { ShareButton } from '../_share/ShareButton.tsx';
import { Badge } from '../_ui/Badge.tsx';
import { ButtonLink } from '../_ui/Button.tsx';
import { assetUrl, routesFor } from '../_ui/routes.ts';
import styles from './Gallery.module.css';
import { ORIGINALS } from './originals.ts';

export function ScenarioCard({ id, scenario }: { readonly id: string; readonly scenario: Scenario }): ReactNode {
  const t = useTranslations('gallery');
  const terms = useTerms(scenario);
  const routes = routesFor(useLocale());
  const titleId = useId();
  const title = terms.text(scenario.title);
  const format = useFormatter();
  const [required, optional] = [expansionsOf(scenario, 'required'), expansionsOf(scenario, 'optional')];
  const counts = playerCountsOf(scenario);
  const target = (added: readonly Expansion[]): string => {
    const targets = counts.map((players) => figuresOf(scenario, { players, with: added }).settings.victoryPoints);
    const [least, most] = [Math.min(...targets), Math.max(...targets)];
    return least === most ? t('target', { least }) : t('targetRange', { least, most });
  };
  return (
    <article id={id} aria-labelledby={titleId} className={styles.card}>
      <Link href={routes.rules(id)} prefetch={false} tabIndex={-1} className={styles.picture}>
        <img src={assetUrl(routes.picture(id))} alt={t('picture', { title })} loading="lazy" />
      </Link>
      <div className={styles.about}>
        <div className={styles.title}>
          <h3 id={titleId}>{title}</h3>
          <ShareButton variant="quiet" iconOnly aria-describedby={titleId} subject={{ scenario: id }} />
        </div>
        <div className={styles.badges}>
          <Badge icon={Users}>{terms.players(counts)}</Badge>
          <Badge icon={Trophy}>{target([])}</Badge>
          {ORIGINALS.includes(id) && <Badge icon={Sparkles}>{t('original')}</Badge>}
        </div>
        {scenario.summary && <p>{terms.text(scenario.summary)}</p>}
        <dl className={styles.expansions}>
          <dt>{t('needs')}</dt>
          <dd>{required.length > 0 ? format.list(required.map(terms.expansion)) : t('noExpansion')}</dd>
          {optional.length > 0 && <dt>{t('optional')}</dt>}
          {optional.map((expansion) => (
            <dd key={expansion}>
              {terms.expansion(expansion)} <span>{t('thenTarget', { target: target([expansion]) })}</span>
            </dd>
          ))}
        </dl>
        <div className={styles.actions}>
          <ButtonLink href={routes.rules(id)} aria-describedby={titleId} variant="primary" icon={BookOpen}>
            {t('rules')}
          </ButtonLink>
          <ButtonLink href={routes.play(id)} aria-describedby={titleId} icon={Play}>
            {t('play')}
          </ButtonLink>
          <ButtonLink href={routes.lab(id)} aria-describedby={titleId} icon={FlaskConical}>
            {t('lab')}
          </ButtonLink>
          <ButtonLink href={routes.editCopy(id)} aria-describedby={titleId} icon={Pencil}>
            {t('copy')}
          </ButtonLink>
        </div>
      </div>
    </article>
  );
}
