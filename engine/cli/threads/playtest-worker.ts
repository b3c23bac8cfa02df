import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import { Playtester } from '../../playtest/playtester.ts';
import { endpointOf } from './endpoint.ts';

if (parentPort) expose(new Playtester(), endpointOf(parentPort));
