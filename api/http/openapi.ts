import type { INestApplication } from '@nestjs/common';
import {
  ApiBody,
  ApiConsumes,
  ApiExtension,
  ApiOperation,
  ApiParam,
  ApiQuery,
  ApiResponse,
  ApiSecurity,
  DocumentBuilder,
  type OpenAPIObject,
  type SchemaObject,
  SwaggerModule,
} from '@nestjs/swagger';
import { createRequire } from 'node:module';
import { z } from 'zod';
import { type Endpoint, ErrorBody } from '../../contract/index.js';
import { SESSION_COOKIE } from '../accounts/session-cookie.js';

const BYTES = { type: 'string', format: 'binary' } as const;

const jsonSchema = (schema: z.ZodType, io: 'input' | 'output'): SchemaObject =>
  z.toJSONSchema(schema, { target: 'openapi-3.0', io }) as SchemaObject;

function success({ response }: Endpoint): MethodDecorator {
  if (!response) return ApiResponse({ status: 204, description: 'Done' });
  if (response === 'file')
    return ApiResponse({ status: 200, description: 'A file', content: { '*/*': { schema: BYTES } } });
  return ApiResponse({ status: 200, description: 'Done', standardSchema: response });
}

/** The decorators that describe an endpoint in the OpenAPI document. */
export function documentation(endpoint: Endpoint): MethodDecorator[] {
  const { route, summary, access, query, body, upload } = endpoint;
  return [
    ApiOperation({ summary }),
    ApiExtension('x-access', access),
    ...(access === 'public' ? [] : [ApiSecurity('cookie'), ApiSecurity('bearer')]),
    ...[...route.matchAll(/:(\w+)/g)].map(([, name]) =>
      ApiParam({ name, schema: name.endsWith('Id') ? { type: 'integer', minimum: 1 } : { type: 'string' } }),
    ),
    ...Object.entries(query?.shape ?? {}).map(([name, field]: [string, z.ZodType]) =>
      ApiQuery({ name, required: !field.safeParse(undefined).success, schema: jsonSchema(field, 'output') }),
    ),
    ...(body ? [ApiBody({ schema: jsonSchema(body, 'input') })] : []),
    ...(upload ? [ApiConsumes('application/octet-stream'), ApiBody({ schema: BYTES })] : []),
    success(endpoint),
    ApiResponse({
      status: 'default',
      description: 'A refusal',
      schema: { $ref: '#/components/schemas/Error' },
    }),
  ];
}

function describeApi(app: INestApplication): OpenAPIObject {
  const { version } = createRequire(import.meta.url)('hamzaban/package.json') as { version: string };
  const about = new DocumentBuilder()
    .setTitle('Hamzaban')
    .setVersion(version)
    .addCookieAuth(SESSION_COOKIE)
    .addBearerAuth({ type: 'http', bearerFormat: 'token' });
  const document = SwaggerModule.createDocument(app, about.build());
  return {
    ...document,
    components: {
      ...document.components,
      schemas: { ...document.components?.schemas, Error: jsonSchema(ErrorBody, 'output') },
    },
  };
}

export function serveOpenApi(app: INestApplication): void {
  SwaggerModule.setup('api', app, () => describeApi(app), {
    ui: false,
    raw: ['json'],
    jsonDocumentUrl: 'api/openapi.json',
  });
}
