import type { Heading, Paragraph, PhrasingContent, RootContent, TableRow } from 'mdast';

// A report is built as a tree and written by a library, which is what keeps users' text from becoming markup.

export type Block = RootContent;
export type Inline = string | PhrasingContent | Inline[];

/** On one line, since a Markdown table cannot hold more. */
const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, ' ');

function phrasing(content: Inline): PhrasingContent[] {
  if (Array.isArray(content)) return content.flatMap(phrasing);
  return [typeof content === 'string' ? { type: 'text', value: oneLine(content) } : content];
}

export const paragraph = (...content: Inline[]): Paragraph => ({
  type: 'paragraph',
  children: phrasing(content),
});

export const heading = (depth: Heading['depth'], content: Inline): Block => ({
  type: 'heading',
  depth,
  children: phrasing(content),
});

export const code = (value: string): Inline => ({ type: 'inlineCode', value: oneLine(value) });

/** `className` is for the HTML form. */
export const strong = (content: Inline, ...className: string[]): Inline => ({
  type: 'strong',
  children: phrasing(content),
  data: { hProperties: { className } },
});

/** Set apart in the HTML form, and plain in Markdown. */
export const aside = (value: string): Inline => ({
  type: 'text',
  value: oneLine(value),
  data: { hName: 'small' },
});

/** On a narrow screen the HTML form stacks a row's cells, each under its label. */
const row = (cells: Inline[], labels: string[] = []): TableRow => ({
  type: 'tableRow',
  children: cells.map((cell, index) => ({
    type: 'tableCell',
    children: phrasing(cell),
    data: { hProperties: { dataLabel: labels[index] } },
  })),
});

export const table = (className: string, columns: string[], rows: Inline[][]): Block => ({
  type: 'table',
  children: [row(columns), ...rows.map((cells) => row(cells, columns))],
  data: { hProperties: { className: [className] } },
});
