/** From a result to what it is about. */
import { BookOpen, Pencil, Play } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState } from 'react';
import { ruleAnchor } from '../../../engine/rulebook/changes.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { rulesQuery } from '../../_reference/page/table-choice.ts';
import { keepRecord } from '../../_table/saved/saved-games.ts';
import { Button, ButtonLink } from '../../_ui/Button.tsx';
import { routesFor } from '../../_ui/routes.ts';
import { atAnchor, sourceOf, withQuery } from '../../_ui/source.ts';
import { useHost } from '../host.ts';
import { recordOf } from '../run/pool.ts';
import styles from './Results.module.css';
import type { ReadingProps } from './reading.ts';

type Part = { readonly rule: string } | { readonly token: string };

interface LinkProps extends ReadingProps {
  /** The id of the sentence that it belongs to. */
  readonly about: string;
}

function pathOf(part: Part, { overlays = [] }: Scenario): string | undefined {
  for (const [index, { id, rules = [], tokens = {} }] of overlays.entries()) {
    if ('token' in part && Object.hasOwn(tokens, part.token)) return `/overlays/${index}/tokens/${part.token}`;
    const rule = 'rule' in part ? rules.findIndex((each) => `${id}/${each.id}` === part.rule) : -1;
    if (rule >= 0) return `/overlays/${index}/rules/${rule}`;
  }
  return undefined;
}

/** There is none to a part that the scenario no longer has. */
export function PartLink({ part, reading, about }: LinkProps & { readonly part: Part }): ReactNode {
  const t = useTranslations('lab.links');
  const routes = routesFor(useLocale());
  const { origin, scenario, edit } = useHost();
  const path = scenario && pathOf(part, scenario);
  if (!path) return null;
  const kind = 'rule' in part ? 'rule' : 'token';
  const look = { size: 'small', 'aria-describedby': about } as const;
  if (edit)
    return (
      <Button {...look} icon={Pencil} onClick={() => edit(path, kind === 'rule' ? 'rules' : 'tables')}>
        {t(`edit.${kind}`)}
      </Button>
    );
  const source = sourceOf(origin);
  if (!source) return null;
  const page = withQuery(routes.rulesOf(source), rulesQuery(reading.job.setup));
  const anchor = 'rule' in part ? ruleAnchor(part.rule) : `token.${part.token}`;
  return (
    <ButtonLink {...look} icon={BookOpen} href={atAnchor(page, anchor)}>
      {t(`read.${kind}`)}
    </ButtonLink>
  );
}

/** A playtest keeps no moves, so the game is played again for them. */
export function GameLink({ game, reading, about }: LinkProps & { readonly game: number }): ReactNode {
  const t = useTranslations('lab.links');
  const routes = routesFor(useLocale());
  const router = useRouter();
  const { origin, scenario } = useHost();
  const [status, setStatus] = useState<'idle' | 'opening' | 'failed'>('idle');
  const button = useRef<HTMLButtonElement>(null);

  async function open(): Promise<void> {
    setStatus('opening');
    const isPresent = JSON.stringify(scenario) === JSON.stringify(reading.job.scenario);
    const id = await keepRecord(await recordOf(reading.job, game), isPresent ? origin : {});
    // Whoever has gone elsewhere meanwhile is left there.
    if (button.current) router.push(routes.game(id));
  }

  return (
    <>
      <Button
        ref={button}
        size="small"
        icon={Play}
        aria-describedby={about}
        aria-disabled={status === 'opening'}
        onClick={() => status !== 'opening' && open().catch(() => setStatus('failed'))}
      >
        {t(status === 'opening' ? 'opening' : 'game')}
      </Button>
      {status === 'failed' && (
        <span role="alert" className={styles.failure}>
          {t('notOpened')}
        </span>
      )}
    </>
  );
}
