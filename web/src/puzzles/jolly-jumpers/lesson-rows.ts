// What each method has laid out by some step.
import type { JollyJumpersEvent, JollyJumpersStep as Step } from '../../engine/api.ts';
import { clamp, indexes } from '../../numbers.ts';
import type { NamedRows, Tile } from '../../picture/TileRows.tsx';

/** The steps that have begun. The latest is `share` of the way through. */
export interface Moment {
  readonly values: BigInt64Array;
  readonly begun: readonly Step[];
  readonly share: number;
}

function stepsOf({ begun }: Moment, ...events: JollyJumpersEvent[]): Step[] {
  return begun.filter(({ event }) => events.includes(event));
}

/** How far along its move a tile is, if this kind of step moves it. */
function progressOf({ begun, share }: Moment, event: JollyJumpersEvent): number {
  return begun.at(-1)?.event === event ? share : 1;
}

function numberAt({ values }: Moment, place: number, isCurrent: boolean): Tile {
  return { row: 0, place, value: values[place] ?? 0n, look: isCurrent ? 'current' : 'given' };
}

export function listRow(values: BigInt64Array): NamedRows {
  const moment = { values, begun: [], share: 1 };
  return {
    names: ['list'],
    length: values.length,
    focus: 0,
    tiles: (first, end) => indexes(first, end).map((place) => numberAt(moment, place, false)),
  };
}

/** A wrong program may check the differences as they came. */
function skipsSort(moment: Moment): boolean {
  return stepsOf(moment, 'sorted', 'check')[0]?.event === 'check';
}

function sortedTiles(moment: Moment): Tile[] {
  if (stepsOf(moment, 'sorted', 'check').length === 0) {
    return [];
  }
  const share = progressOf(moment, 'sorted');
  const latest = moment.begun.at(-1);
  const checked = new Map(stepsOf(moment, 'match', 'mismatch').map((step) => [step.place, step]));
  const lookAt = (place: number): Tile['look'] => {
    const event = checked.get(place)?.event;
    if (event === 'match') {
      return latest?.place === place && latest.event === 'match' ? 'current' : 'good';
    }
    return event === 'mismatch' ? 'bad' : 'made';
  };

  const differences = stepsOf(moment, 'difference');
  if (!skipsSort(moment)) {
    differences.sort((one, other) => Number(BigInt(one.size) - BigInt(other.size)));
  }
  return differences.flatMap(({ jump, size }, place): Tile[] => [
    {
      row: 2 + share,
      place: jump + (place - jump) * share,
      value: BigInt(size),
      look: lookAt(place),
    },
    ...(checked.has(place)
      ? [{ row: 4, place, value: BigInt(place + 1), look: lookAt(place) }]
      : []),
  ]);
}

export function listsRows(moment: Moment): NamedRows {
  const { values, begun } = moment;
  const latest = begun.at(-1);
  const pair = latest?.event === 'difference' ? latest.place : undefined;
  const slide = progressOf(moment, 'tail');

  const tiles = (first: number, end: number): Tile[] => {
    const gaps = indexes(first, Math.min(end, values.length - 1));
    const tail = gaps.map((place) => ({
      ...numberAt(moment, place + 1, place === pair),
      row: slide,
      place: place + 1 - slide,
    }));
    return [
      ...indexes(first, end).map((place) => numberAt(moment, place, place === pair)),
      ...(stepsOf(moment, 'tail').length > 0 ? tail : []),
      ...stepsOf(moment, 'difference').map(
        ({ place, size }): Tile => ({
          row: 2,
          place,
          value: BigInt(size),
          look: place === pair ? 'current' : 'made',
        }),
      ),
      ...gaps.map((place): Tile => ({ row: 4, place, value: BigInt(place + 1), look: 'plain' })),
      ...sortedTiles(moment),
    ];
  };
  const names = ['list', 'tail', 'differences', skipsSort(moment) ? 'unsorted' : 'sorted', 'low'];
  return { names, length: values.length, focus: latest?.place ?? 0, tiles };
}

export function flagsRows(moment: Moment): NamedRows {
  const { values, begun } = moment;
  const jumps = stepsOf(moment, 'flagged', 'rejected');
  const current = jumps.at(-1) === begun.at(-1) ? jumps.at(-1) : undefined;
  const setBy = new Map(stepsOf(moment, 'flagged').map((step) => [Number(step.size), step]));

  const lookOf = (step: Step): Tile['look'] => {
    if (step.event === 'rejected') {
      return 'bad';
    }
    return step === current ? 'current' : 'made';
  };
  const flag = (place: number): Tile => {
    const step = setBy.get(place + 1);
    const isHit = current !== undefined && Number(current.size) === place + 1;
    const look = step ? lookOf(isHit ? current : step) : 'plain';
    return { row: 2, place, value: `${place + 1}${step ? '⚑' : ''}`, look };
  };

  // The latest flag may be far from its jump, so the flags scroll by themselves.
  const flagsInView = (first: number, end: number): Tile[] => {
    const count = Math.min(end - first, values.length - 1);
    const latest = Number(jumps.at(-1)?.size ?? 1) - 1;
    const start = clamp(latest - Math.floor(count / 2), 0, values.length - 1 - count);
    return indexes(0, count).map((offset) => ({ ...flag(start + offset), place: first + offset }));
  };

  const tiles = (first: number, end: number): Tile[] => [
    ...indexes(first, end).map((place) =>
      numberAt(moment, place, place === current?.jump || place - 1 === current?.jump),
    ),
    ...jumps.map((step) => ({
      row: 1,
      place: step.jump + 0.5,
      value: BigInt(step.size),
      look: lookOf(step),
    })),
    ...flagsInView(first, end),
  ];
  return {
    names: ['list', 'differences', 'flags'],
    length: values.length,
    focus: jumps.at(-1)?.jump ?? 0,
    tiles,
  };
}
