import { Languages, X } from 'lucide-react';
import { useFormatter, useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import type { Text } from '../../../scenario-schema/format/basics.ts';
import { textIn } from '../../../scenario-schema/format/text.ts';
import { Button } from '../../_ui/Button.tsx';
import { Dialog } from '../../_ui/Dialog.tsx';
import { Field } from '../../_ui/Field.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { Select } from '../../_ui/Select.tsx';
import styles from './WordingField.module.css';
import { allLanguages, languageName, leftBehind, reworded, wordingsOf } from './wording.ts';

interface LanguageDialogProps {
  readonly taken: readonly string[];
  readonly onPick: (language: string | undefined) => void;
}

function LanguageDialog({ taken, onPick }: LanguageDialogProps): ReactNode {
  const t = useTranslations('editor.wording');
  const locale = useLocale();
  const options = useMemo(() => allLanguages(locale), [locale]).filter(({ value }) => !taken.includes(value));
  const [picked, pick] = useState(['en', 'es', 'de', 'fr'].find((code) => !taken.includes(code)) ?? options[0].value);
  const add = (
    <Button variant="primary" onClick={() => onPick(picked)}>
      {t('add')}
    </Button>
  );
  return (
    <Dialog open title={t('addLanguage')} actions={add} onClose={() => onPick(undefined)}>
      <Select label={t('language')} help={t('languageHelp')} value={picked} options={options} onChange={pick} />
    </Dialog>
  );
}

interface WordingFieldProps {
  readonly label: string;
  readonly value: Text | undefined;
  /** Hears `undefined` when no language has any text left. */
  readonly onChange: (value: Text | undefined) => void;
  readonly multiline?: boolean;
  readonly help?: string;
  readonly placeholder?: string;
  readonly 'data-path'?: string;
}

/** A text in the language of the site, and in any others. */
export function WordingField(props: WordingFieldProps): ReactNode {
  const { label, value, onChange, multiline, help, placeholder } = props;
  const t = useTranslations('editor.wording');
  const locale = useLocale();
  const format = useFormatter();
  const wordings = wordingsOf(value, locale);
  // An empty translation is not in the file, but its field stays.
  const [opened, setOpened] = useState<readonly string[]>([]);
  const [asking, setAsking] = useState(false);
  // The text as it was when the typing began: a translation that still reads so has not followed.
  const [before, setBefore] = useState<Readonly<Record<string, string>>>();
  const outdated = before ? leftBehind(before, wordings, locale) : [];
  const frame = useRef<HTMLDivElement>(null);
  const others = [...new Set([...Object.keys(wordings), ...opened])].filter((code) => code !== locale).sort();
  const focus = (selector: string): void =>
    void requestAnimationFrame(() => frame.current?.querySelector<HTMLElement>(selector)?.focus());

  function type(language: string, typed: string): void {
    if (language === locale && !before) setBefore(wordings);
    if (!opened.includes(language)) setOpened([...opened, language]);
    onChange(reworded(value, locale, language, typed));
  }
  function add(language: string | undefined): void {
    setAsking(false);
    if (language) setOpened([...opened, language]);
    focus(language ? `[lang="${language}"]` : 'button');
  }
  function remove(language: string): void {
    setOpened(opened.filter((code) => code !== language));
    if (language in wordings) onChange(reworded(value, locale, language, ''));
    focus('button');
  }

  function removeOutdated(): void {
    setOpened(opened.filter((code) => !outdated.includes(code)));
    onChange(outdated.reduce((text, code) => reworded(text, locale, code, ''), value));
    focus('input, textarea');
  }
  function keepOutdated(): void {
    setBefore(undefined);
    focus('input, textarea');
  }
  const remedies = (
    <>
      <Button size="small" onClick={removeOutdated}>
        {t('removeOutdated', { count: outdated.length })}
      </Button>
      <Button size="small" variant="quiet" onClick={keepOutdated}>
        {t('keepOutdated')}
      </Button>
    </>
  );

  return (
    <div ref={frame} className={styles.wording} data-path={props['data-path']}>
      <div className={styles.line}>
        <Field
          {...{ label, help, multiline }}
          value={wordings[locale] ?? ''}
          placeholder={textIn(value, locale) || placeholder}
          onChange={(typed) => type(locale, typed)}
        />
        <Button variant="quiet" icon={Languages} iconOnly onClick={() => setAsking(true)}>
          {t('translate', { label })}
        </Button>
      </div>
      {outdated.length > 0 && (
        <Notice tone="warning" actions={remedies}>
          {t('outdated', { languages: format.list(outdated.map((code) => languageName(code, locale))) })}
        </Notice>
      )}
      {others.map((code) => {
        const names = { label, language: languageName(code, locale) };
        return (
          <div key={code} className={styles.line}>
            <Field
              label={t('inLanguage', names)}
              lang={code}
              dir="auto"
              multiline={multiline}
              value={wordings[code] ?? ''}
              onChange={(typed) => type(code, typed)}
            />
            <Button variant="quiet" icon={X} iconOnly onClick={() => remove(code)}>
              {t('remove', names)}
            </Button>
          </div>
        );
      })}
      {asking && <LanguageDialog taken={[locale, ...others]} onPick={add} />}
    </div>
  );
}
