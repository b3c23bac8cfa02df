'use client';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import { type LinkFault, readLink } from '../../../scenario-schema/share/link.ts';
import { linkDataIn } from '../../../scenario-schema/share/link-frame.ts';
import { LinkFaultNotice, SourceGate } from '../../_source/SourceGate.tsx';
import { useLinkInAddress } from '../../_source/use-source.ts';
import { Button, ButtonLink } from '../../_ui/Button.tsx';
import { Field } from '../../_ui/Field.tsx';
import { Page } from '../../_ui/Page.tsx';
import { routesFor } from '../../_ui/routes.ts';
import styles from '../Share.module.css';
import { Preview } from './Preview.tsx';
import { SaveCopyButton } from './SaveCopyButton.tsx';

/** A mail program that wraps a link often lets only its first line be clicked. The rest is still in the message. */
function Unreadable({ fault }: { readonly fault: LinkFault }): ReactNode {
  const t = useTranslations();
  const routes = routesFor(useLocale());
  const [pasted, setPasted] = useState('');
  const [refusal, setRefusal] = useState<LinkFault>();
  function open(): void {
    const reading = readLink(pasted);
    if ('fault' in reading) setRefusal(reading.fault);
    else window.location.hash = linkDataIn(pasted);
  }
  return (
    <Page title={t('share.open.title')} width="narrow">
      <div className={styles.stack}>
        <LinkFaultNotice fault={fault} />
        <Field
          multiline
          label={t('share.open.paste')}
          help={t('share.open.pasteHelp')}
          error={refusal && t(`reference.source.link.${refusal}.title`)}
          value={pasted}
          spellCheck={false}
          onChange={(text) => {
            setPasted(text);
            setRefusal(undefined);
          }}
        />
        <div className={styles.actions}>
          <Button variant="primary" disabled={pasted.trim() === ''} onClick={open}>
            {t('share.open.openPasted')}
          </Button>
          <ButtonLink href={routes.drafts}>{t('share.open.openFile')}</ButtonLink>
        </div>
      </div>
    </Page>
  );
}

function Opened({ link }: { readonly link: string }): ReactNode {
  const t = useTranslations('share.open');
  const reading = useMemo(() => readLink(link), [link]);
  if ('fault' in reading) return <Unreadable fault={reading.fault} />;
  const bundled = 'bundled' in reading ? reading.bundled : undefined;
  const source = bundled ? { scenario: bundled.id } : { link };
  return (
    <SourceGate source={source} title={t('title')} mend={(text) => <SaveCopyButton text={text} />}>
      {(scenario, text) => (
        <Preview {...{ scenario, text, source }} asked={reading.table} sent={bundled?.fingerprint} />
      )}
    </SourceGate>
  );
}

/** Shows what the link in the address holds. It stores nothing until it is asked to. */
export function OpenPage(): ReactNode {
  const t = useTranslations('share.open');
  const fragment = useLinkInAddress();
  if (fragment === undefined) return <Page title={t('title')} width="narrow" />;
  const link = linkDataIn(`#${fragment}`);
  return <Opened key={link} link={link} />;
}
