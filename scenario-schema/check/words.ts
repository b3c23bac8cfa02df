/** Checks the words of an expression: variables, global words, properties and methods. */
import type * as acorn from 'acorn';
import type { Expr } from '../language/checked.ts';
import {
  GLOBALS,
  LIST_METHODS,
  type ListMethod,
  type ListMethodName,
  MEMBERS,
  type Member,
} from '../language/properties.ts';
import { isList, itemType, type ThingType, type ValueType } from '../language/types.ts';
import type { Finding } from '../problems/finding.ts';
import { nearest } from '../problems/nearest.ts';
import { ALREADY_REPORTED, type Context, checkAs, checkNode } from './expression.ts';
import { fail } from './expression-fault.ts';
import type { KnownNames } from './known-names.ts';
import type { Scope } from './scope.ts';

function lookUp<T>(table: Readonly<Record<string, T>> | undefined, name: string): T | undefined {
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}

function* wordsIn(scope: Scope): Iterable<string> {
  yield* scope.bindings.keys();
  yield* Object.keys(GLOBALS);
}

function unknownWord(node: acorn.Identifier, { scope }: Context): never {
  const { name } = node;
  if (Object.values(scope.known.lists).some((names) => names.includes(name))) fail(node, 'unquotedName', { name });
  fail(node, 'unknownWord', { name }, scope.known.suggest(name, wordsIn(scope)));
}

function checkArguments(
  word: acorn.Identifier,
  member: Member,
  call: acorn.CallExpression | undefined,
  context: Context,
): Expr[] {
  const { name } = word;
  if (context.scope.constant && !member.constant) fail(word, 'notConstant', { name });
  if (member.reads) context.scope.tally.reads.add(member.reads);
  const { params } = member;
  if (!params) return call ? fail(word, 'cannotBeCalled', { name }) : [];
  if (!call) fail(word, 'mustBeCalled', { name, params: params.join(', ') });
  const count = call.arguments.length;
  const miscounted = (): never => fail(call, 'wrongArguments', { name, params: params.join(', '), count });
  if (count > params.length) miscounted();
  // Too few is judged last: a call that is still being typed has too few.
  const args = call.arguments.map((argument, index) => checkAs(argument, context, { type: params[index] }));
  return count < (member.required ?? params.length) ? miscounted() : args;
}

export function checkCall(word: acorn.Identifier, call: acorn.CallExpression | undefined, context: Context): Expr {
  const member = lookUp<Member>(GLOBALS, word.name);
  if (!member && context.scope.bindings.has(word.name)) fail(word, 'cannotBeCalled', { name: word.name });
  if (!member) unknownWord(word, context);
  const args = checkArguments(word, member, call, context);
  return { op: 'global', type: member.type, name: word.name as keyof typeof GLOBALS, args };
}

export function checkIdentifier(word: acorn.Identifier, context: Context): Expr {
  const { bindings } = context.scope;
  if (bindings.has(word.name)) {
    const meaning = bindings.get(word.name);
    if (!meaning) throw ALREADY_REPORTED;
    return meaning;
  }
  // A bare "seat" or "hex" was meant as a variable that this rule lacks, not as the lookup of that name.
  if (lookUp<Member>(GLOBALS, word.name)?.type === word.name && word.name !== 'game')
    fail(word, 'unknownWord', { name: word.name });
  return checkCall(word, undefined, context);
}

/** What is wrong with reading or writing this counter on a thing of this type, if anything. */
export function counterFault(
  counter: Expr,
  owner: ValueType,
  withSeat: boolean,
  known: KnownNames,
): Omit<Finding, 'path'> | undefined {
  if (counter.op !== 'name') return { code: 'unclearType', values: { source: 'counter' } };
  const { name } = counter;
  const declared = known.counters.get(name);
  if (!declared) return undefined;
  if (declared.of !== owner) return { code: 'wrongCounterOwner', values: { name, owner: declared.of, found: owner } };
  if ((declared.perSeat ?? false) === withSeat) return undefined;
  return { code: withSeat ? 'counterHasNoSeat' : 'counterNeedsSeat', values: { name } };
}

function checkArrow(
  word: acorn.Identifier,
  argument: acorn.AnyNode,
  list: Expr,
  takes: ListMethod['takes'],
  context: Context,
): Expr {
  if (
    argument.type !== 'ArrowFunctionExpression' ||
    argument.async ||
    argument.params.length !== 1 ||
    argument.body.type === 'BlockStatement'
  ) {
    fail(argument, 'needsArrow', { name: word.name });
  }
  const [parameter] = argument.params;
  if (parameter.type !== 'Identifier') fail(parameter, 'needsArrow', { name: word.name });
  const item: Expr = { op: 'item', type: itemType(list.type), domain: list.domain, depth: context.arrows };
  const inner: Context = { ...context, scope: context.scope.with(parameter.name, item), arrows: context.arrows + 1 };
  if (takes === 'test' || takes === 'score')
    return checkAs(argument.body, inner, { type: takes === 'test' ? 'boolean' : 'number' });
  const body = checkNode(argument.body, inner);
  if (takes === 'list' && !isList(body.type)) fail(argument.body, 'needsList', { found: body.type });
  if (takes === 'any' && isList(body.type)) fail(argument.body, 'listOfLists');
  return body;
}

function checkListArgument(
  word: acorn.Identifier,
  list: Expr,
  { takes }: ListMethod,
  call: acorn.CallExpression | undefined,
  context: Context,
): Expr | undefined {
  const { name } = word;
  if (takes === 'nothing') return call ? fail(word, 'cannotBeCalled', { name }) : undefined;
  const plain = { item: itemType(list.type), index: 'number', sameList: list.type } as const;
  const type = lookUp<ValueType>(plain, takes);
  const params = type ?? 'x => ...';
  if (!call) fail(word, 'mustBeCalled', { name, params });
  if (call.arguments.length !== 1) fail(call, 'wrongArguments', { name, params, count: call.arguments.length });
  const [argument] = call.arguments;
  return type
    ? checkAs(argument, context, { type, domain: list.domain })
    : checkArrow(word, argument, list, takes, context);
}

export function listMethodType({ gives }: ListMethod, list: Expr, arg?: Expr): ValueType {
  const types: Record<ListMethod['gives'], ValueType> = {
    number: 'number',
    boolean: 'boolean',
    item: itemType(list.type),
    sameList: list.type,
    mapped: `${itemType(arg?.type ?? list.type)}[]`,
  };
  return types[gives];
}

function checkListMethod(
  word: acorn.Identifier,
  list: Expr,
  call: acorn.CallExpression | undefined,
  context: Context,
): Expr {
  const { name } = word;
  const method = lookUp<ListMethod>(LIST_METHODS, name);
  if (!method) fail(word, 'unknownMember', { type: list.type, name }, nearest(name, Object.keys(LIST_METHODS)));
  const arg = checkListArgument(word, list, method, call, context);
  const domain = method.gives === 'mapped' ? arg?.domain : list.domain;
  return {
    op: 'listMethod',
    type: listMethodType(method, list, arg),
    domain,
    name: name as ListMethodName,
    of: list,
    arg,
    depth: context.arrows,
  };
}

export function checkMember(
  node: acorn.MemberExpression,
  call: acorn.CallExpression | undefined,
  context: Context,
): Expr {
  const of = checkNode(node.object, context);
  const word = node.property as acorn.Identifier;
  if (isList(of.type)) return checkListMethod(word, of, call, context);
  const { name } = word;
  const members = lookUp<Readonly<Record<string, Member>>>(MEMBERS, of.type as ThingType);
  const member = lookUp(members, name);
  if (!member) fail(word, 'unknownMember', { type: of.type, name }, nearest(name, Object.keys(members ?? {})));
  const args = checkArguments(word, member, call, context);
  const fault = name === 'counter' && counterFault(args[0], of.type, args.length > 1, context.scope.known);
  if (fault) fail(call ?? word, fault.code, fault.values);
  return { op: 'member', type: member.type, name, of, args };
}
