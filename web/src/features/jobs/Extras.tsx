import type { Detail } from '@queue-inspector/shared/contracts';
import { useMemo } from 'react';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { Excerpt } from '../../ui/Excerpt.tsx';
import { Facts } from '../../ui/Facts.tsx';
import { DrawerSection } from './DrawerSection.tsx';
import { buildViews } from './payload.ts';

const BRIEF_CHARACTERS = 60;

type Extra = NonNullable<Detail['extras']>[number];

const isBrief = ({ text, encoding }: Extra) =>
  encoding === 'utf8' && text.length <= BRIEF_CHARACTERS && !text.includes('\n');

/** What else the backend keeps of a job. The brief ones share a line, and the others have a section each. */
export function Extras({ extras }: { extras: Extra[] }) {
  const brief = extras
    .filter(isBrief)
    .map(({ label, text }) => [label, <code key={label}>{text}</code>] as const);
  return (
    <>
      {brief.length > 0 && <Facts facts={Object.fromEntries(brief)} />}
      {extras.map((extra) => !isBrief(extra) && <LongExtra key={extra.label} {...extra} />)}
    </>
  );
}

function LongExtra({ label, text, encoding }: Extra) {
  const [view] = useMemo(() => buildViews({ payload: text, payloadEncoding: encoding }), [text, encoding]);
  return (
    <DrawerSection
      title={label}
      tools={<CopyButton text={text}>{encoding === 'utf8' ? 'Copy' : 'Copy base64'}</CopyButton>}
    >
      <Excerpt text={view.text} hasColumns={view.hasColumns} />
    </DrawerSection>
  );
}
