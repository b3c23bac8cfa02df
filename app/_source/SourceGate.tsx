'use client';
/** Opens and checks the scenario that an address names, and explains when it cannot. */

import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useCallback, useMemo } from 'react';
import { LIMITS } from '../../scenario-schema/format/limits.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { isError } from '../../scenario-schema/problems/finding.ts';
import type { LinkFault } from '../../scenario-schema/share/link.ts';
import { fileText } from '../../scenario-schema/write/json-print.ts';
import { useAnswer } from '../_browser/use-answer.ts';
import { useDraftText } from '../_drafts/use-draft-text.ts';
import { useProblemText } from '../_i18n/use-problem-text.ts';
import { useReferenceWorker } from '../_reference/use-reference-worker.ts';
import { ButtonLink } from '../_ui/Button.tsx';
import { Notice } from '../_ui/Notice.tsx';
import { Page } from '../_ui/Page.tsx';
import { routesFor } from '../_ui/routes.ts';
import { LoadFailure, Waiting } from '../_ui/Status.tsx';
import type { Source } from '../_ui/source.ts';
import { fetchScenarioText } from './fetch-bundled.ts';
import { useLink } from './use-link.ts';

interface GateProps {
  /** The page's heading until there is a scenario to name. */
  readonly title: string;
  /** The whole page, once the scenario is sound. */
  readonly children: (scenario: Scenario, text: string) => ReactNode;
  /** In place of the way to the editor, for a scenario with errors. */
  readonly mend?: (text: string) => ReactNode;
}

type ById = GateProps & { readonly id: string };

function Interim({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <Page title={title} width="narrow">
      {children}
    </Page>
  );
}

interface CheckedProps extends GateProps {
  readonly text: string;
  /** Where errors can be mended. */
  readonly editor: string;
  /** The text is one long line, which nobody would want in a file. */
  readonly packed?: boolean;
}

function spreadOut(scenario: Scenario, line: string): string {
  const text = fileText(scenario);
  return new Blob([text]).size > LIMITS.bytes ? line : text;
}

function Checked({ text, editor, packed, title, mend, children }: CheckedProps): ReactNode {
  const t = useTranslations('reference.source');
  const problemText = useProblemText();
  const answer = useReferenceWorker(useCallback((worker) => worker.check(text), [text]));
  const sound = answer.status === 'ready' ? answer.value.scenario : undefined;
  const file = useMemo(() => (packed && sound ? spreadOut(sound, text) : text), [packed, sound, text]);
  if (answer.status !== 'ready') {
    return (
      <Interim title={title}>
        {answer.status === 'failed' ? <LoadFailure /> : <Waiting>{t('loading')}</Waiting>}
      </Interim>
    );
  }
  const { scenario, problems } = answer.value;
  if (scenario) return children(scenario, file);
  const errors = problems.filter(isError);
  const way = mend?.(text) ?? (
    <ButtonLink variant="primary" href={editor}>
      {t('openEditor')}
    </ButtonLink>
  );
  return (
    <Interim title={title}>
      <Notice tone="warning" title={t('faultyTitle')} actions={way}>
        <p>{t('faulty', { count: errors.length })}</p>
        <p>{problemText(errors[0])}</p>
      </Notice>
    </Interim>
  );
}

function DraftGate(props: ById): ReactNode {
  const t = useTranslations('reference.source');
  const routes = routesFor(useLocale());
  const draft = useDraftText(props.id);
  if (draft.status === 'ready') return <Checked {...props} text={draft.text} editor={routes.editDraft(props.id)} />;
  const elsewhere = (
    <>
      <ButtonLink href={routes.drafts}>{t('drafts')}</ButtonLink>
      <ButtonLink href={routes.newDraft}>{t('openEditor')}</ButtonLink>
    </>
  );
  return (
    <Interim title={props.title}>
      {draft.status === 'loading' ? (
        <Waiting>{t('loading')}</Waiting>
      ) : (
        <Notice tone="warning" title={t('missingDraftTitle')} actions={elsewhere}>
          {t('missingDraft')}
        </Notice>
      )}
    </Interim>
  );
}

function BundledGate(props: ById): ReactNode {
  const { id } = props;
  const t = useTranslations('reference.source');
  const routes = routesFor(useLocale());
  const answer = useAnswer(useCallback(() => fetchScenarioText(id), [id]));
  if (answer.status === 'ready' && answer.value !== undefined)
    return <Checked {...props} text={answer.value} editor={routes.editCopy(id)} />;
  const gallery = <ButtonLink href={routes.gallery}>{t('gallery')}</ButtonLink>;
  return (
    <Interim title={props.title}>
      {answer.status === 'waiting' && <Waiting>{t('loading')}</Waiting>}
      {answer.status === 'failed' && <LoadFailure />}
      {answer.status === 'ready' && (
        <Notice tone="warning" title={t('missingScenarioTitle')} actions={gallery}>
          {t('missingScenario')}
        </Notice>
      )}
    </Interim>
  );
}

export function LinkFaultNotice({ fault }: { readonly fault: LinkFault }): ReactNode {
  const t = useTranslations(`reference.source.link.${fault}`);
  return (
    <Notice tone="warning" title={t('title')}>
      {t('help')}
    </Notice>
  );
}

function LinkGate({ link, ...props }: GateProps & { readonly link: string }): ReactNode {
  const t = useTranslations('reference.source');
  const routes = routesFor(useLocale());
  const reading = useLink(link);
  if (typeof reading === 'string') {
    return (
      <Interim title={props.title}>
        {reading === 'failed' ? <LoadFailure /> : <Waiting>{t('loading')}</Waiting>}
      </Interim>
    );
  }
  if ('text' in reading) return <Checked {...props} text={reading.text} packed editor={routes.open(link)} />;
  if ('bundled' in reading) return <BundledGate {...props} id={reading.bundled.id} />;
  return (
    <Interim title={props.title}>
      <LinkFaultNotice fault={reading.fault} />
    </Interim>
  );
}

/** `source` is what `useSource` gives. It needs the namespaces `reference` and `problems`. */
export function SourceGate({ source, ...props }: GateProps & { readonly source: Source | undefined }): ReactNode {
  if (!source) return <Page title={props.title} width="narrow" />;
  if ('link' in source) return <LinkGate key={source.link} link={source.link} {...props} />;
  if ('draft' in source) return <DraftGate key={source.draft} id={source.draft} {...props} />;
  return <BundledGate key={source.scenario} id={source.scenario} {...props} />;
}
