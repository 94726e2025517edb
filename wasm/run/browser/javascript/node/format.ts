// What console.log prints.

const CONVERSIONS: Partial<Record<string, (value: unknown) => unknown>> = {
  d: Number,
  i: (value) => Number.parseInt(String(value), 10),
  f: (value) => Number.parseFloat(String(value)),
  j: JSON.stringify,
};

function inspect(value: unknown, depth = 0): string {
  if (typeof value === 'string') {
    return depth === 0 ? value : `'${value}'`;
  }
  if (typeof value === 'bigint') {
    return `${value}n`;
  }
  if (typeof value !== 'object' || value === null || value instanceof Error) {
    return Object.is(value, -0) ? '-0' : String(value);
  }

  const isList = Symbol.iterator in value;
  if (depth > 2) {
    return isList ? '[Array]' : '[Object]';
  }
  const parts = isList
    ? Array.from(value as Iterable<unknown>, (item) => inspect(item, depth + 1))
    : Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`);
  const inside = parts.length > 0 ? ` ${parts.join(', ')} ` : '';
  return isList ? `[${inside}]` : `{${inside}}`;
}

/** Takes from `values` those that the marks in `template` use. */
function fillIn(template: string, values: unknown[]): string {
  return template.replace(/%([sdifjoO%])/g, (mark, kind: string) => {
    if (kind === '%' || values.length === 0) {
      return kind === '%' ? kind : mark;
    }
    const value = values.shift();
    const convert = CONVERSIONS[kind];
    return inspect(convert && typeof value !== 'bigint' ? convert(value) : value);
  });
}

export function format(...values: unknown[]): string {
  const first = values[0];
  if (typeof first === 'string' && values.length > 1) {
    values.shift();
    values.unshift(fillIn(first, values));
  }
  return values.map((value) => inspect(value)).join(' ');
}
