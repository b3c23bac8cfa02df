/** Every message, by language and namespace. For the server alone: `Messages` hands the client its share. */
import terms from '../../engine/picture/messages/en.json';
import rulebook from '../../engine/rulebook/messages/en.json';
import { PROBLEM_MESSAGES } from '../../scenario-schema/problems/messages.ts';
import board from '../_board/messages/en.json';
import drafts from '../_drafts/messages/en.json';
import { editor } from '../_editor/messages/en.ts';
import gallery from '../_gallery/messages/en.json';
import guide from '../_guide/messages/en.json';
import reference from '../_reference/messages/en.json';
import table from '../_table/messages/en.json';
import ui from '../_ui/messages/en.json';
import type { Locale } from './locales.ts';

const problems: Record<keyof typeof PROBLEM_MESSAGES, string> = PROBLEM_MESSAGES;
const en = { ui, terms, board, gallery, guide, editor, drafts, table, reference, rulebook, problems };

export type Catalog = typeof en;
export type Namespace = keyof Catalog;

export const CATALOGS: Record<Locale, Catalog> = { en };

declare module 'next-intl' {
  interface AppConfig {
    Locale: Locale;
    Messages: Catalog;
  }
}
