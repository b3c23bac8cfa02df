import { BookOpen, Pencil } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useCallback, useId, useState } from 'react';
import type { ExampleStart } from '../../../../engine/designing/example-of.ts';
import { ruleAnchor } from '../../../../engine/rulebook/changes.ts';
import type { Example } from '../../../../scenario-schema/format/example.ts';
import { Button, ButtonLink } from '../../../_ui/Button.tsx';
import { Dialog } from '../../../_ui/Dialog.tsx';
import { Notice } from '../../../_ui/Notice.tsx';
import { routesFor } from '../../../_ui/routes.ts';
import { Select } from '../../../_ui/Select.tsx';
import { Waiting } from '../../../_ui/Status.tsx';
import { rulesAddress } from '../../moves/use-rules.ts';
import { useBench } from '../bench.ts';
import { useReply } from '../use-reply.ts';
import { SketchForm } from './SketchForm.tsx';
import type { Keep, Keeping } from './use-keeper.ts';

/** The last turn in which a move was made, from as early as it can be told; else the present. */
function usualStart(starts: readonly ExampleStart[]): ExampleStart | undefined {
  const last = starts.findLast(({ moves }) => moves > 0) ?? starts.at(-1);
  return starts.find(({ turnNumber }) => turnNumber === last?.turnNumber);
}

interface ExampleDialogProps {
  readonly keep: Keep;
  readonly onClose: () => void;
}

export function ExampleDialog({ keep, onClose }: ExampleDialogProps): ReactNode {
  const t = useTranslations('designer.example');
  const routes = routesFor(useLocale());
  const formId = useId();
  const { table } = useBench();
  const { ask, w } = table;
  const [picked, pick] = useState<number>();
  const [kept, setKept] = useState<(Keeping & { readonly rule?: string }) | { readonly status: 'saving' }>();
  const starts = useReply(useCallback(() => ask('exampleStarts'), [ask]));
  const from = picked ?? usualStart(starts ?? [])?.at;
  const askSketch = useCallback(async () => ({ from, sketch: await ask('sketchExample', from ?? 0) }), [ask, from]);
  const answer = useReply(from === undefined ? undefined : askSketch);
  const isReady = Boolean(answer?.sketch) && answer?.from === from && kept?.status !== 'saving';

  async function save(example: Example): Promise<void> {
    if (!isReady) return;
    setKept({ status: 'saving' });
    const keeping = await keep(example);
    if (keeping.status === 'handedOver') onClose();
    else setKept({ ...keeping, rule: example.rule });
  }

  if (kept && 'draftId' in kept) {
    const page = rulesAddress({ ...table, origin: { draft: kept.draftId } }, routes);
    const links = (
      <>
        <ButtonLink icon={Pencil} href={routes.editDraft(kept.draftId)}>
          {t('openDraft')}
        </ButtonLink>
        <ButtonLink
          variant="primary"
          icon={BookOpen}
          href={`${page}#${kept.rule ? ruleAnchor(kept.rule) : 'examples'}`}
          autoFocus
        >
          {t('seeIt')}
        </ButtonLink>
      </>
    );
    return (
      <Dialog open title={t('title')} onClose={onClose} actions={links}>
        <Notice tone="success">{t(kept.status)}</Notice>
      </Dialog>
    );
  }

  const start = (
    <Select
      label={t('start')}
      value={from ?? 0}
      options={(starts ?? []).toReversed().map(({ at, turnNumber, seat, phase, moves }) => ({
        value: at,
        label: t('startAt', { turn: turnNumber, seat: w.terms.seat(seat), phase, moves }),
      }))}
      onChange={pick}
    />
  );
  const actions = (
    <Button variant="primary" type="submit" form={formId} disabled={!isReady}>
      {t('save')}
    </Button>
  );
  return (
    <Dialog open title={t('title')} onClose={onClose} actions={actions}>
      {starts?.length === 0 && <Notice tone="warning">{t('noStart')}</Notice>}
      {starts?.length !== 0 && !answer && <Waiting>{t('working')}</Waiting>}
      {answer && <SketchForm id={formId} sketch={answer.sketch} start={start} onSave={save} />}
      {(kept?.status === 'brokenDraft' || kept?.status === 'notStored') && (
        <Notice tone="error">{t(kept.status)}</Notice>
      )}
    </Dialog>
  );
}
