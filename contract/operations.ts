import { z } from 'zod';
import { endpoint } from './endpoint.js';

const Ok = z.object({ status: z.literal('ok') });

export const getHealth = endpoint({
  route: 'GET /health',
  summary: 'The process is answering',
  access: 'public',
  response: Ok,
});

export const getReadiness = endpoint({
  route: 'GET /ready',
  summary: 'The database is answering too',
  access: 'public',
  response: Ok,
});

export const getOpenApi = endpoint({
  route: 'GET /openapi.json',
  summary: 'This document',
  access: 'public',
  response: z.looseObject({}),
});

export const getMetrics = endpoint({
  route: 'GET /metrics',
  summary: "This process's metrics, for Prometheus",
  access: 'admin',
  response: 'file',
});
