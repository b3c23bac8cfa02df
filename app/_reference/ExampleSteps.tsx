import type { ReactNode } from 'react';
import type { ExampleScene } from '../../engine/rulebook/document.ts';
import styles from './Example.module.css';

/** A whole example in words, for paper and for a reader without scripts. It has no drawings, which keeps the page light. */
export function ExampleSteps({ scenes }: { readonly scenes: readonly ExampleScene[] }): ReactNode {
  const told = scenes.filter(({ note, lines }) => note !== '' || lines.length > 0);
  return (
    <ol className={styles.steps}>
      {told.map(({ note, lang, lines }, index) => {
        const said = lines.filter(({ heading }) => !heading).map(({ text }) => text);
        return (
          <li key={index}>
            {lang ? <span lang={lang}>{note}</span> : note}
            {said.length > 0 && <small>{` ${said.join(' ')}`}</small>}
          </li>
        );
      })}
    </ol>
  );
}
