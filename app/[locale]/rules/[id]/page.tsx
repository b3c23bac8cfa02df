import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { textIn } from '../../../../scenario-schema/format/text.ts';
import { type BundledScenario, bundledScenarios } from '../../../_gallery/bundled.ts';
import { enterLocale, type LocaleProps } from '../../../_i18n/enter-locale.ts';
import { Messages } from '../../../_i18n/Messages.tsx';
import { BundledRules } from '../../../_reference/BundledRules.tsx';

type Props = LocaleProps<{ id: string }>;

export const dynamicParams = false;

export function generateStaticParams(): { id: string }[] {
  return bundledScenarios().map(({ id }) => ({ id }));
}

async function scenarioOf({ params }: Props): Promise<BundledScenario> {
  const { id } = await params;
  return bundledScenarios().find((bundled) => bundled.id === id) ?? notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const locale = await enterLocale(props.params);
  const t = await getTranslations({ locale, namespace: 'reference' });
  const { title, summary } = (await scenarioOf(props)).scenario;
  return { title: t('pageTitle', { title: textIn(title, locale) }), description: textIn(summary, locale) };
}

export default async function ScenarioRules(props: Props): Promise<ReactNode> {
  await enterLocale(props.params);
  const { id, scenario } = await scenarioOf(props);
  return (
    <Messages namespaces={['reference']}>
      <BundledRules id={id} scenario={scenario} />
    </Messages>
  );
}
