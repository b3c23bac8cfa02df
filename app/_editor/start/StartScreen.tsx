import { Hexagon, Users } from 'lucide-react';
import Link from 'next/link';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Badge } from '../../_ui/Badge.tsx';
import { Page } from '../../_ui/Page.tsx';
import { assetUrl, routesFor } from '../../_ui/routes.ts';
import { type Catalog, useCatalog } from './catalog.tsx';
import { DraftCopies } from './DraftCopies.tsx';
import styles from './StartScreen.module.css';

interface CardProps {
  readonly href: string;
  readonly picture: string;
  readonly name: string;
  readonly about?: string;
  readonly players: readonly number[];
  readonly hexes?: number;
}

function Card({ href, picture, name, about, players, hexes }: CardProps): ReactNode {
  const t = useTranslations('editor.start');
  const terms = useTerms();
  return (
    <li className={styles.card}>
      <img src={assetUrl(picture)} alt="" loading="lazy" />
      <div>
        <h3>
          <Link href={href} prefetch={false}>
            {name}
          </Link>
        </h3>
        {about && <p>{about}</p>}
        <div className={styles.badges}>
          <Badge icon={Users}>{terms.players(players)}</Badge>
          {hexes && <Badge icon={Hexagon}>{t('hexes', { count: hexes })}</Badge>}
        </div>
      </div>
    </li>
  );
}

export function StartScreen({ onStart }: { readonly onStart: (text: string) => void }): ReactNode {
  const t = useTranslations('editor.start');
  const routes = routesFor(useLocale());
  const { templates, scenarios } = useCatalog();
  const cardOf = ({ id, players, hexes, blank }: Catalog['templates'][number]): ReactNode => (
    <Card
      key={id}
      href={routes.editTemplate(id)}
      picture={routes.templatePicture(id)}
      name={t(`templates.${id}.name`)}
      about={t(`templates.${id}.about`)}
      players={players}
      hexes={blank ? hexes : undefined}
    />
  );
  return (
    <Page title={t('title')} lead={t('lead')}>
      <section className={styles.section}>
        <h2>{t('ready')}</h2>
        <ul className={styles.cards}>{templates.filter(({ blank }) => !blank).map(cardOf)}</ul>
      </section>
      <section className={styles.section}>
        <h2>{t('blank')}</h2>
        <p>{t('blankLead')}</p>
        <ul className={styles.small}>{templates.filter(({ blank }) => blank).map(cardOf)}</ul>
      </section>
      <section className={styles.section}>
        <h2>{t('bundled')}</h2>
        <p>{t('bundledLead')}</p>
        <ul className={styles.small}>
          {scenarios.map(({ id, title, players }) => (
            <Card key={id} href={routes.editCopy(id)} picture={routes.picture(id)} name={title} players={players} />
          ))}
        </ul>
      </section>
      <DraftCopies onStart={onStart} />
    </Page>
  );
}
