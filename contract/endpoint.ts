import type { z } from 'zod';

/**
 * Who may call an endpoint. From `joined` on, the path names a campaign, and each level includes those after it.
 * `joined` admits declined and suspended members, and an applicant is waiting for approval.
 * A member or lead reaches only their own language.
 */
export type Access = 'public' | 'user' | 'admin' | 'joined' | 'applicant' | 'member' | 'lead' | 'coordinator';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

export interface Endpoint {
  /** Method and path under /api. A parameter whose name ends in `Id` is a number. */
  route: `${Method} /${string}`;
  summary: string;
  access: Access;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The body is a file, of at most this many bytes. */
  upload?: number;
  /** `file` is a download; an endpoint with no response answers 204. */
  response?: z.ZodType | 'file';
}

export const endpoint = <const Definition extends Endpoint>(definition: Definition): Definition => definition;

type ParameterNames<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParameterNames<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

export type ParamsOf<E extends Endpoint> = {
  [Name in ParameterNames<E['route']>]: Name extends `${string}Id` ? number : string;
};

/** What a client sends and receives. */
export type QueryOf<E> = E extends { query: z.ZodType } ? Partial<z.output<E['query']>> : undefined;
export type BodyOf<E> = E extends { body: z.ZodType }
  ? z.input<E['body']>
  : E extends { upload: number }
    ? Blob
    : undefined;
export type ResponseOf<E> = E extends { response: z.ZodType } ? z.output<E['response']> : undefined;
