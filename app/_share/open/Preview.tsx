import { BookOpen, Dices, FlaskConical, Play, Users } from 'lucide-react';
import { useFormatter, useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useCallback, useMemo } from 'react';
import { layoutView } from '../../../engine/picture/layout-view.ts';
import { expansionsOf, playerCountsOf, type Scenario } from '../../../scenario-schema/format/scenario.ts';
import { canonicalJson } from '../../../scenario-schema/share/canonical-json.ts';
import { fingerprintOf } from '../../../scenario-schema/share/fingerprint.ts';
import type { LinkTable } from '../../../scenario-schema/share/link.ts';
import { BoardPicture } from '../../_board/BoardPicture.tsx';
import { useTerms } from '../../_i18n/use-terms.ts';
import { rulesQuery } from '../../_reference/page/table-choice.ts';
import { useReferenceWorker } from '../../_reference/use-reference-worker.ts';
import { fetchWriterMessages } from '../../_reference/writer-messages.ts';
import { nearestTable } from '../../_table/sitting.ts';
import { Badge } from '../../_ui/Badge.tsx';
import { ButtonLink } from '../../_ui/Button.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { Page } from '../../_ui/Page.tsx';
import { routesFor } from '../../_ui/routes.ts';
import { LoadFailure, Waiting } from '../../_ui/Status.tsx';
import { type Source, withQuery } from '../../_ui/source.ts';
import { Fingerprint } from '../Fingerprint.tsx';
import { ShareButton } from '../ShareButton.tsx';
import { ChangedOptions } from './ChangedOptions.tsx';
import styles from './Preview.module.css';
import { SaveCopyButton } from './SaveCopyButton.tsx';

interface PreviewProps {
  readonly scenario: Scenario;
  readonly text: string;
  readonly source: Source;
  readonly asked: LinkTable;
  /** The fingerprint that a bundled scenario had when the link was made. */
  readonly sent?: string;
}

export function Preview({ scenario, text, source, asked, sent }: PreviewProps): ReactNode {
  const t = useTranslations('share.open');
  const locale = useLocale();
  const routes = routesFor(locale);
  const terms = useTerms(scenario);
  const format = useFormatter();
  const fingerprint = useMemo(() => fingerprintOf(scenario), [scenario]);
  const setup = useMemo(() => nearestTable(scenario, asked), [scenario, asked]);
  const { seed, ...askedSetup } = asked;
  const isAsAsked = canonicalJson({ ...setup, ...askedSetup, with: [...(asked.with ?? [])] }) === canonicalJson(setup);
  const answer = useReferenceWorker(
    useCallback(
      async (worker) => worker.preview(scenario, setup, seed, await fetchWriterMessages(locale)),
      [scenario, setup, seed, locale],
    ),
  );
  const previewed = answer.status === 'ready' ? answer.value : undefined;
  const shown = previewed && 'table' in previewed ? previewed : undefined;
  const layout = scenario.layouts.findIndex(({ players }) => players.includes(setup.players));
  const isDealing = seed !== undefined && answer.status === 'waiting';
  const title = terms.text(scenario.title);
  const table = { ...setup, seed };
  const { authors = [] } = scenario;
  return (
    <Page title={title} lead={terms.text(scenario.summary)}>
      <div className={styles.notices}>
        {sent !== undefined && sent !== fingerprint && (
          <Notice tone="warning" title={t('changedTitle')}>
            {t('changed', { sent, fingerprint })}
          </Notice>
        )}
        {!isAsAsked && <Notice tone="warning">{t('otherTable')}</Notice>}
        {previewed && 'refusal' in previewed && (
          <Notice tone="error" title={t('refusedTable')}>
            {previewed.refusal}
          </Notice>
        )}
        {answer.status === 'failed' && <LoadFailure />}
      </div>
      <div className={styles.preview}>
        <figure className={styles.board}>
          {isDealing ? (
            <Waiting>{t('dealing')}</Waiting>
          ) : (
            <>
              <BoardPicture
                view={shown?.board ?? layoutView(scenario, layout, 'public')}
                scenario={scenario}
                label={t('board', { title })}
              />
              <figcaption>{t(shown?.board ? 'dealt' : 'undealt', { players: setup.players })}</figcaption>
            </>
          )}
        </figure>
        <div className={styles.about}>
          <div className={styles.badges}>
            <Badge icon={Users}>{terms.players(asked.players ? [setup.players] : playerCountsOf(scenario))}</Badge>
            {[...expansionsOf(scenario, 'required'), ...setup.with].map((expansion) => (
              <Badge key={expansion}>{terms.expansion(expansion)}</Badge>
            ))}
            {seed !== undefined && <Badge icon={Dices}>{t('seed', { seed })}</Badge>}
            <Fingerprint code={fingerprint} />
          </div>
          {authors.length > 0 && <p>{t('by', { authors: format.list(authors) })}</p>}
          <div className={styles.actions}>
            <ButtonLink variant="primary" icon={BookOpen} href={withQuery(routes.rulesOf(source), rulesQuery(setup))}>
              {t('rules')}
            </ButtonLink>
            <ButtonLink icon={Play} href={routes.playOf(source, table)}>
              {t('play')}
            </ButtonLink>
            <ButtonLink icon={FlaskConical} href={routes.labOf(source)}>
              {t('lab')}
            </ButtonLink>
            <ShareButton subject={{ text, table }} />
            <SaveCopyButton text={text} />
          </div>
          <p className={styles.help}>{t('notSaved')}</p>
          {shown && <ChangedOptions table={shown.table} />}
        </div>
      </div>
    </Page>
  );
}
