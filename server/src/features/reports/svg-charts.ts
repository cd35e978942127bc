import { scaleLinear, scaleUtc } from 'd3-scale';
import { line } from 'd3-shape';
import { h, s } from 'hastscript';
import { DAY, MINUTE, SECOND } from '../../lib/time.ts';
import { type Chart, type ChartFigure, formatIn, type Line, type Unit } from './charts.ts';
import { type Block, paragraph } from './nodes.ts';
import { formatRounded, formatTime, chooseTimeUnit } from './wording.ts';

const WIDTH = 460;
const HEIGHT = 150;
const plot = { left: 52, right: WIDTH - 22, top: 18, bottom: HEIGHT - 20 };
const DIGIT_WIDTH = 9;

const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });

type Scale = (value: number) => number;

function timeAxis({ range: { from, to } }: ChartFigure) {
  const x = scaleUtc().domain([from, to]).rangeRound([plot.left, plot.right]).clamp(true);
  const ticks = x.ticks(5).map(Number);
  const needsSeconds = ticks.some((at) => at % MINUTE !== 0);
  const formatLabel = (at: number) =>
    at % DAY === 0 ? formatTime(at).slice(5, 10) : formatTime(at).slice(11, needsSeconds ? 19 : 16);
  return { x, labels: ticks.map((at) => s('text', { x: x(at), y: HEIGHT - 4 }, formatLabel(at))) };
}

function chooseUnit(unit: Unit, peak: number): { size: number; name: string } {
  if (unit === 'runTime' && peak < SECOND) return { size: 1, name: 'ms' };
  return unit === 'milliseconds' || unit === 'runTime' ? chooseTimeUnit(peak) : { size: 1, name: '' };
}

function valueAxis({ unit, lines }: Chart) {
  // An age of a few milliseconds is no peak.
  const peak = Math.max(unit === 'milliseconds' ? SECOND : 0, ...lines.map((drawn) => drawn.peak));
  // Ticks are round in the unit they are read in.
  const { size, name } = chooseUnit(unit, peak);
  const scale = scaleLinear([0, peak / size], [plot.bottom, plot.top]).nice(3);
  const ticks = scale.ticks(3).filter((tick) => unit !== 'jobs' || Number.isInteger(tick));
  const formatLabel = (tick: number) => (name ? `${formatRounded(tick)} ${name}` : compact.format(tick));
  return {
    y: (value: number) => scale(value / size),
    grid: ticks.flatMap((tick) => [
      s('path.grid', { d: `M${plot.left},${scale(tick)}H${plot.right}` }),
      s('text.value', { x: plot.left - 6, y: scale(tick) + 4 }, formatLabel(tick)),
    ]),
  };
}

/** Every action has its line. Those that crowd share one label, such as "#2–7". */
function actionMarks({ marks }: ChartFigure, x: Scale) {
  const labels: { position: number; first: number; text: string }[] = [];
  const halfWidth = (text: string) => (text.length * DIGIT_WIDTH) / 2;
  for (const { at, number } of marks) {
    let label = { position: x(at), first: number, text: `#${number}` };
    // A label grows as it takes in another, and may then reach the one before it.
    for (let last = labels.at(-1); last; last = labels.at(-1)) {
      if (last.position + halfWidth(last.text) <= label.position - halfWidth(label.text)) break;
      label = { ...last, text: `#${last.first}–${number}` };
      labels.pop();
    }
    labels.push(label);
  }
  return [
    ...[...new Set(marks.map(({ at }) => x(at)))].map((position) =>
      s('path.action', { d: `M${position},${plot.top - 4}V${plot.bottom}` }),
    ),
    ...labels.map(({ position, text }) => s('text.number', { x: position, y: plot.top - 7 }, text)),
  ];
}

const markerLines = ({ markers }: ChartFigure, x: Scale) =>
  markers.map(({ at, text }) =>
    s('path.marker', { d: `M${x(at)},${plot.top}V${plot.bottom}m-3,5l3,-5l3,5z` }, s('title', text)),
  );

const badSpellBands = ({ badSpells }: ChartFigure, x: Scale) =>
  badSpells.map(({ from, to }) =>
    s('rect.bad', {
      x: x(from),
      y: plot.top,
      width: Math.max(x(to) - x(from), 1),
      height: plot.bottom - plot.top,
    }),
  );

const toClassName = ({ label }: Line) => `line ${label.toLowerCase()}`;

function drawPlot(chart: Chart, figure: ChartFigure) {
  const { x, labels } = timeAxis(figure);
  const { y, grid } = valueAxis(chart);
  const trace = line<Line['points'][number]>()
    .defined(({ value }) => value !== null)
    .x(({ from, to }) => x((from + to) / 2))
    .y(({ value }) => y(value ?? 0))
    .digits(1);
  return s('svg', { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', ariaLabel: chart.title }, [
    ...badSpellBands(figure, x),
    ...grid,
    ...labels,
    ...actionMarks(figure, x),
    ...markerLines(figure, x),
    ...chart.lines
      .toReversed()
      .map((drawn) => s('path', { class: toClassName(drawn), d: trace(drawn.points) })),
  ]);
}

const legendEntry = (drawn: Line, { unit }: Chart) =>
  h('span', [
    s(
      'svg',
      { viewBox: '0 0 16 8', ariaHidden: 'true' },
      s('path', { class: toClassName(drawn), d: 'M1,4H15' }),
    ),
    `${drawn.label}, peak ${formatIn[unit](drawn.peak)}`,
  ]);

export const svgChartKey =
  'A break in a line is a time with no figure. A dotted upright is an action, numbered as in the timeline, and a solid one on a triangle is a marker, such as a deploy. The shaded times had a bad verdict.';

export function svgCharts(figure: ChartFigure): Block {
  const hChildren = figure.charts.map((chart) =>
    h('figure', [
      h('figcaption', [h('b', chart.title), ...chart.lines.map((drawn) => legendEntry(drawn, chart))]),
      drawPlot(chart, figure),
    ]),
  );
  return { ...paragraph(), data: { hName: 'div', hProperties: { className: ['charts'] }, hChildren } };
}
