import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { type ReactNode, Suspense } from 'react';
import { enterLocale, type LocaleProps } from '../../_i18n/enter-locale.ts';
import { Messages } from '../../_i18n/Messages.tsx';
import { DoorOrDraft } from '../../_reference/door/DoorOrDraft.tsx';
import { FrontDoor } from '../../_reference/door/FrontDoor.tsx';

/** The front door is prerendered, and must not flash by on the way to a draft or a link. */
const HIDE_FOR_DRAFT = 'if(/[?&](draft|source)=/.test(location.search))document.currentScript.parentNode.hidden=true';

export async function generateMetadata({ params }: LocaleProps): Promise<Metadata> {
  const t = await getTranslations({ locale: await enterLocale(params), namespace: 'reference' });
  return { title: t('title'), description: t('door.lead') };
}

export default async function Rules({ params }: LocaleProps): Promise<ReactNode> {
  await enterLocale(params);
  const door = <FrontDoor />;
  const prerendered = (
    <div>
      <script>{HIDE_FOR_DRAFT}</script>
      {door}
    </div>
  );
  return (
    <Messages namespaces={['reference', 'problems']}>
      <Suspense fallback={prerendered}>
        <DoorOrDraft door={door} />
      </Suspense>
    </Messages>
  );
}
