/** The editor's messages. Each part keeps its own, beside its code. */
import balanceWords from '../../../engine/analysis/balance/messages/en.json';
import balance from '../balance/messages/en.json';
import board from '../board/messages/en.json';
import boxes from '../boxes/messages/en.json';
import builder from '../builder/messages/en.json';
import details from '../details/messages/en.json';
import expression from '../expression/messages/en.json';
import fields from '../fields/messages/en.json';
import json from '../json/messages/en.json';
import problems from '../problems/messages/en.json';
import rules from '../rules/messages/en.json';
import session from '../session/messages/en.json';
import settings from '../settings/messages/en.json';
import tables from '../tables/messages/en.json';
import frame from './en.json';

export const editor = {
  ...frame,
  ...balance,
  ...balanceWords,
  ...board,
  ...boxes,
  ...builder,
  ...details,
  ...expression,
  ...fields,
  ...json,
  ...problems,
  ...rules,
  ...session,
  ...settings,
  ...tables,
};
