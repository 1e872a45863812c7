// Holds every reply that a test receives to docs/openapi.yaml.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import YAML from 'yaml';

const document = YAML.parse(
  fs.readFileSync(new URL('../../../docs/openapi.yaml', import.meta.url), 'utf8'),
);

const resolve = (node) =>
  node.$ref
    ? node.$ref
        .split('/')
        .slice(1)
        .reduce((at, key) => at[key], document)
    : node;

export const operations = Object.entries(document.paths).flatMap(([path, item]) =>
  Object.entries(item)
    .filter(([key]) => key !== 'parameters')
    .map(([method, operation]) => ({
      method: method.toUpperCase(),
      path,
      pattern: new RegExp(`^${path.replace(/{\w+}/g, '[^/?]+')}(\\?|$)`),
      access: operation['x-access'],
      responses: operation.responses,
    })),
);

function typeOf(value) {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  return Number.isInteger(value) ? 'integer' : typeof value;
}

/** Stricter than JSON Schema in one way: an object may have no field that is not described. */
function check(value, node, where) {
  const schema = resolve(node);
  const fits = (each) => [resolve(each).type].flat().includes(typeOf(value));
  if (schema.oneOf) return check(value, schema.oneOf.find(fits) ?? schema.oneOf[0], where);
  if (schema.enum) return assert.ok(schema.enum.includes(value), `${where} is ${value}`);
  assert.ok(fits(schema), `${where} is ${typeOf(value)}`);
  if (typeOf(value) === 'array') value.forEach((item) => check(item, schema.items, `${where}[]`));
  if (typeOf(value) !== 'object') return;
  for (const name of schema.required ?? []) assert.ok(name in value, `${where} lacks ${name}`);
  for (const [name, field] of Object.entries(value)) {
    const other = schema.additionalProperties ?? !schema.properties;
    const described = schema.properties?.[name] ?? other;
    assert.ok(described, `${where} has ${name}, which is not described`);
    if (described !== true) check(field, described, `${where}.${name}`);
  }
}

export function checkReply(method, route, { status, headers, body }) {
  const where = `${method} ${route}`;
  const type = headers.get('content-type')?.split(';')[0];
  if (status >= 400) {
    assert.equal(type, 'application/problem+json', where);
    assert.equal(body.status, status);
    assert.notEqual(status, 500, where);
    return check(body, document.components.schemas.Problem, where);
  }
  const operation = operations.find((each) => each.method === method && each.pattern.test(route));
  assert.ok(operation?.responses[status], `${where} is not described as answering ${status}`);
  const { content } = resolve(operation.responses[status]);
  assert.deepEqual(Object.keys(content ?? {}), type ? [type] : [], where);
  if (content?.[type].schema) check(body, content[type].schema, where);
}
