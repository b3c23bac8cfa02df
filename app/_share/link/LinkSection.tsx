import { Check, Copy, ExternalLink } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { LINK_LIMITS, writeBundledLink, writeLink } from '../../../scenario-schema/share/link.ts';
import { Button } from '../../_ui/Button.tsx';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { Field } from '../../_ui/Field.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { assetUrl, OPEN_PATH } from '../../_ui/routes.ts';
import { FileSection } from '../FileSection.tsx';
import styles from '../Share.module.css';
import type { SectionProps } from '../shared.ts';
import { QrCode } from './QrCode.tsx';
import { isLoopback } from './reach.ts';

function Address({ address, help }: { readonly address: string; readonly help: string }): ReactNode {
  const t = useTranslations('share.link');
  const place = useRef<HTMLDivElement>(null);
  const [tried, setTried] = useState<{ address: string; copied: boolean }>();
  const copied = tried?.address === address ? tried.copied : undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      setTried({ address, copied: true });
    } catch {
      place.current?.querySelector('input')?.select();
      setTried({ address, copied: false });
    }
  }

  return (
    <div ref={place} className={styles.stack}>
      <Field
        label={t('label')}
        help={help}
        readOnly
        value={address}
        onChange={() => {}}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div className={styles.actions}>
        <Button variant="primary" icon={copied ? Check : Copy} onClick={copy}>
          {t('copy')}
        </Button>
        <Button icon={ExternalLink} onClick={() => window.open(address, '_blank', 'noopener')}>
          {t('try')}
        </Button>
        <span role="status">{copied !== undefined && t(copied ? 'copied' : 'copyByHand')}</span>
      </div>
    </div>
  );
}

export function LinkSection({
  scenario,
  text,
  fingerprint,
  source,
  table,
  chooser,
  tableGiven,
}: SectionProps): ReactNode {
  const t = useTranslations('share.link');
  const [withTable, setWithTable] = useState(tableGiven);
  const carried = withTable ? table : undefined;
  const id = 'scenario' in source ? source.scenario : undefined;
  const url = useMemo(() => {
    const data = id === undefined ? writeLink(scenario, carried) : writeBundledLink({ id, fingerprint }, carried);
    return new URL(`${assetUrl(OPEN_PATH)}#${data}`, window.location.href);
  }, [id, scenario, fingerprint, carried]);
  const { length } = url.href;
  const tooLong = length > LINK_LIMITS.offered;
  return (
    <>
      {(withTable || !tooLong) && <Checkbox label={t('withTable')} checked={withTable} onChange={setWithTable} />}
      {withTable && chooser}
      {tooLong ? (
        <>
          <Notice title={t('tooLongTitle')}>{t('tooLong', { length, limit: LINK_LIMITS.offered })}</Notice>
          <FileSection text={text} />
        </>
      ) : (
        <>
          <Address address={url.href} help={t(id === undefined ? 'whole' : 'bundled')} />
          {isLoopback(url) && <Notice tone="warning">{t('loopback')}</Notice>}
          {length > LINK_LIMITS.chat && (
            <Notice tone="warning">{t('long', { length, limit: LINK_LIMITS.chat })}</Notice>
          )}
          <QrCode address={url.href} name={scenario.id} />
        </>
      )}
    </>
  );
}
