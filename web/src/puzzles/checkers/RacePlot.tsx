// The steps of the two methods as the board grows, on a scale of powers of ten.
import type { JSX } from 'preact';
import type { Size } from '../../controls/hooks.ts';
import type { CheckersRace as Race } from '../../engine/api.ts';
import { clamp, indexes } from '../../numbers.ts';
import { Fitted } from '../../picture/Figure.tsx';
import { withCommas } from '../../wording.ts';

const HEIGHT = 270;
const MARGIN = { left: 70, right: 16, top: 34, bottom: 40 };
const SERIES = [
  { key: 'searchSteps', name: 'Search', paint: 'var(--bad)', dashes: undefined },
  { key: 'trailSteps', name: 'Euler trail', paint: 'var(--good)', dashes: '5 3' },
] as const;

interface RacePlotProps {
  readonly races: readonly Race[];
  readonly size: Size;
}

export function RacePlot({ races, size }: RacePlotProps): JSX.Element | null {
  const [first, last] = [races[0], races.at(-1)];
  if (first === undefined || last === undefined) {
    return null;
  }
  const width = clamp((HEIGHT * size.width) / size.height, 340, 560);
  const powers = Math.ceil(Math.log10(last.searchSteps));
  const [right, bottom] = [width - MARGIN.right, HEIGHT - MARGIN.bottom];
  const xOf = ({ checkers }: Race): number =>
    MARGIN.left +
    ((right - MARGIN.left) * (checkers - first.checkers)) / (last.checkers - first.checkers);
  const yOf = (steps: number): number =>
    bottom - ((bottom - MARGIN.top) * (Math.log10(steps) - 1)) / (powers - 1);

  const label = races
    .map((race) => `${race.checkers} checkers: ${race.searchSteps} against ${race.trailSteps}`)
    .join('; ');

  return (
    <Fitted width={width} height={HEIGHT} label={`Steps of the search and the trail. ${label}.`}>
      <g font-family="var(--sans)" font-size={11} fill="var(--muted)" text-anchor="end">
        <text x={width / 2} y={14} text-anchor="middle" font-size={13} fill="var(--ink)">
          Steps to win, on a scale of powers of ten
        </text>
        {indexes(1, powers + 1).map((power) => (
          <g key={power} transform={`translate(0 ${yOf(10 ** power)})`}>
            <line x1={MARGIN.left} x2={right} stroke="var(--line)" />
            <text x={MARGIN.left - 6} y={4}>
              {withCommas(10 ** power)}
            </text>
          </g>
        ))}
        {races.map((race) => (
          <text key={race.checkers} x={xOf(race)} y={bottom + 16} text-anchor="middle">
            {race.checkers}
          </text>
        ))}
        <text x={(MARGIN.left + right) / 2} y={HEIGHT - 6} text-anchor="middle">
          checkers on the board
        </text>
        {SERIES.map(({ key, name, paint, dashes }) => (
          <g key={key} fill={paint}>
            <polyline
              points={races.map((race) => `${xOf(race)},${yOf(race[key])}`).join(' ')}
              fill="none"
              stroke={paint}
              stroke-width={2.5}
              stroke-dasharray={dashes}
            />
            {races.map((race) => (
              <circle key={race.checkers} cx={xOf(race)} cy={yOf(race[key])} r={3.5} />
            ))}
            <text x={right - 8} y={yOf(last[key]) - 6} font-size={13} font-weight={700}>
              {name}: {withCommas(last[key])}
            </text>
          </g>
        ))}
      </g>
    </Fitted>
  );
}
