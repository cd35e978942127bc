import type { ReportQuery } from '@queue-inspector/shared/contracts';
import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toHast } from 'mdast-util-to-hast';
import { toMarkdown } from 'mdast-util-to-markdown';
import { buildDocument, formatTitle } from './document.ts';
import type { ReportData } from './evidence.ts';
import { stylesheet } from './stylesheet.ts';
import { svgChartKey, svgCharts } from './svg-charts.ts';
import { textChartKey, textCharts } from './text-charts.ts';
import { formatTime } from './wording.ts';

function renderHtml(evidence: ReportData): string {
  const page = h('html', { lang: 'en' }, [
    h('head', [
      h('meta', { charSet: 'utf-8' }),
      h('meta', {
        httpEquiv: 'content-security-policy',
        content: "default-src 'none'; style-src 'unsafe-inline'",
      }),
      h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
      h('title', formatTitle(evidence)),
      h('style', stylesheet),
    ]),
    h('body', h('main', toHast(buildDocument(evidence, { draw: svgCharts, key: svgChartKey })))),
  ]);
  return toHtml([{ type: 'doctype' }, page]);
}

const renderMarkdown = (evidence: ReportData) =>
  toMarkdown(buildDocument(evidence, { draw: textCharts, key: textChartKey }), {
    extensions: [gfmToMarkdown({ tablePipeAlign: false })],
  });

const formats = {
  html: { mediaType: 'text/html; charset=utf-8', write: renderHtml },
  md: { mediaType: 'text/markdown; charset=utf-8', write: renderMarkdown },
};

export function buildReportFile(evidence: ReportData, format: ReportQuery['format']) {
  const { mediaType, write } = formats[format];
  const start = formatTime(evidence.range.from).replace(/ (\d+):(\d+).*/, '-$1$2');
  return { name: `incident-${start}.${format}`, mediaType, text: write(evidence) };
}
