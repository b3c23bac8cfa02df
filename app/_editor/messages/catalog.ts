/** The editor's messages. Each part keeps its own, beside its code. */

import balanceWords from '../../../engine/analysis/balance/messages/en.json';
import type { CatalogReader } from '../../_i18n/read-catalog.ts';
import balance from '../balance/messages/en.json';
import board from '../board/messages/en.json';
import boxes from '../boxes/messages/en.json';
import builder from '../builder/messages/en.json';
import details from '../details/messages/en.json';
import expression from '../expression/messages/en.json';
import fields from '../fields/messages/en.json';
import json from '../json/messages/en.json';
import layouts from '../layouts/messages/en.json';
import problems from '../problems/messages/en.json';
import rules from '../rules/messages/en.json';
import rulings from '../rulings/messages/en.json';
import session from '../session/messages/en.json';
import settings from '../settings/messages/en.json';
import start from '../start/messages/en.json';
import tables from '../tables/messages/en.json';
import frame from './en.json';

export type EditorCatalog = typeof balanceWords &
  typeof balance &
  typeof board &
  typeof boxes &
  typeof builder &
  typeof details &
  typeof expression &
  typeof fields &
  typeof json &
  typeof layouts &
  typeof problems &
  typeof rules &
  typeof rulings &
  typeof session &
  typeof settings &
  typeof start &
  typeof tables &
  typeof frame;

export function editorCatalog(read: CatalogReader): EditorCatalog {
  return {
    ...read(frame, 'app/_editor'),
    ...read(balanceWords, 'engine/analysis/balance'),
    ...read(balance, 'app/_editor/balance'),
    ...read(board, 'app/_editor/board'),
    ...read(boxes, 'app/_editor/boxes'),
    ...read(builder, 'app/_editor/builder'),
    ...read(details, 'app/_editor/details'),
    ...read(expression, 'app/_editor/expression'),
    ...read(fields, 'app/_editor/fields'),
    ...read(json, 'app/_editor/json'),
    ...read(layouts, 'app/_editor/layouts'),
    ...read(problems, 'app/_editor/problems'),
    ...read(rules, 'app/_editor/rules'),
    ...read(rulings, 'app/_editor/rulings'),
    ...read(session, 'app/_editor/session'),
    ...read(settings, 'app/_editor/settings'),
    ...read(start, 'app/_editor/start'),
    ...read(tables, 'app/_editor/tables'),
  };
}
