// A value, with what has just changed marked: a list as a row of cells, a table as a grid.
import type { JSX } from 'preact';
import {
  type Group,
  isGroup,
  isUnset,
  itemsByKey,
  NEVER_SET,
  textOf,
  type Value,
} from '../../../../../wasm/judge/steps/value.ts';

/** A tuple, a set or a record is written on one line if it fits in this. */
const LINE_ROOM = 48;
const GAP = '…';

interface ValueProps<Shown = Value> {
  readonly value: Shown;
  /** What it was a step before. Parts that have not changed are the same objects. */
  readonly old: Value | undefined;
}

function isCell(value: Value): boolean {
  return !isGroup(value) && !value?.startsWith('"');
}

function isRow(value: Value): value is Group {
  const isShort = (item: Value): boolean =>
    isCell(item) || (!isGroup(item) && textOf(item).length < 6);
  return isGroup(value) && value.kind === 'list' && value.items.every(isShort);
}

/** The indexes in order, with a gap wherever some are left out. */
function withGaps(indexes: Iterable<string>, size: number): string[] {
  const sorted = [...indexes].map(Number).sort((one, other) => one - other);
  const shown = sorted.flatMap((index, at) =>
    index > (sorted[at - 1] ?? -1) + 1 ? [GAP, `${index}`] : `${index}`,
  );
  return (sorted.at(-1) ?? -1) < size - 1 ? [...shown, GAP] : shown;
}

/** A character loses its quotes, unless it would look like a number or like nothing. */
function Cell({ value, old }: ValueProps<Value | undefined>): JSX.Element {
  if (value === undefined) {
    return <td class="gap" />;
  }
  return (
    <td class={value === old ? undefined : 'changed'}>
      {value === null ? (
        <abbr title={NEVER_SET}>?</abbr>
      ) : (
        textOf(value).replace(/^'([^\d ]+)'$/, '$1')
      )}
    </td>
  );
}

/** Each item is a table of its own, so that the row can wrap. */
function Cells({ value, old }: ValueProps<Group>): JSX.Element {
  const [items, oldItems] = [itemsByKey(value), itemsByKey(old)];
  return (
    <div class="cells">
      {withGaps(items.keys(), value.size).map((index, at) => (
        <table key={at}>
          <tbody>
            <tr>
              <th>{index}</th>
            </tr>
            <tr>
              <Cell value={items.get(index)} old={oldItems.get(index)} />
            </tr>
          </tbody>
        </table>
      ))}
    </div>
  );
}

function Grid({ value, old }: ValueProps<Group>): JSX.Element {
  const [rows, oldRows] = [itemsByKey(value), itemsByKey(old)];
  const columns = withGaps(
    new Set(value.items.flatMap((row) => [...itemsByKey(row).keys()])),
    Math.max(...value.items.map((row) => (isGroup(row) ? row.size : 0))),
  );
  return (
    <div class="value-grid">
      <table>
        <tbody>
          <tr>
            <td class="gap" />
            {columns.map((column, at) => (
              <th key={at} scope="col">
                {column}
              </th>
            ))}
          </tr>
          {withGaps(rows.keys(), value.size).map((row, at) => {
            const [cells, oldCells] = [itemsByKey(rows.get(row)), itemsByKey(oldRows.get(row))];
            return (
              <tr key={at}>
                <th scope="row">{row}</th>
                {columns.map((column, place) => (
                  <Cell key={place} value={cells.get(column)} old={oldCells.get(column)} />
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

function Entries({ value, old }: ValueProps<Group>): JSX.Element {
  const oldItems = itemsByKey(old);
  const leftOut = value.size - value.items.length;
  return (
    <dl class="entries">
      {value.items.map((item, at) => {
        const key = value.keys?.[at] ?? `${at}`;
        return (
          <div key={at}>
            <dt>{key}</dt>
            <dd>
              <ValueView value={item} old={oldItems.get(key)} />
            </dd>
          </div>
        );
      })}
      {leftOut > 0 && (
        <div>
          <dt>{GAP}</dt>
          <dd class="muted">{leftOut} more</dd>
        </div>
      )}
    </dl>
  );
}

function isOneLine(group: Group): boolean {
  const isFlat = !group.items.some(isGroup) && !group.items.includes(null);
  const isShort =
    group.kind !== 'list' && isFlat && textOf(group, 2 * LINE_ROOM).length <= LINE_ROOM;
  return group.size === 0 || group.kind === 'set' || isShort;
}

export function ValueView({ value, old }: ValueProps): JSX.Element {
  if (!isGroup(value) || isOneLine(value)) {
    const classes = [value === null && 'unset', value !== old && value !== null && 'changed'];
    return (
      <span class={classes.filter(Boolean).join(' ')}>
        {textOf(value, Number.POSITIVE_INFINITY)}
      </span>
    );
  }
  if (isUnset(value)) {
    return <span class="unset">{NEVER_SET}</span>;
  }
  if (
    value.kind === 'list' &&
    value.items.every(isRow) &&
    value.items.some(({ size }) => size > 0)
  ) {
    return <Grid value={value} old={old} />;
  }
  const isCells = value.kind === 'list' && value.items.every(isCell);
  return isCells ? <Cells value={value} old={old} /> : <Entries value={value} old={old} />;
}
