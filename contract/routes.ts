import type { Endpoint } from './endpoint.js';
import type * as contract from './index.js';

type Endpoints = Extract<(typeof contract)[keyof typeof contract], Endpoint>;

/** Every endpoint by its route, as a type only: the browser is checked against it and loads no schema. */
export type Routes = { [E in Endpoints as E['route']]: E };
