import { formatCount } from '@queue-inspector/shared/wording';
import { useQuery } from '@tanstack/react-query';
import { previewProgressQuery } from '../../api/sweeps.ts';
import { Notice } from '../../ui/Notice.tsx';

export function Counting({ previewKey, awaitsScan }: { previewKey: string; awaitsScan?: boolean }) {
  const { counted } = useQuery(previewProgressQuery(previewKey)).data;
  if (awaitsScan && counted === 0) return <Notice>Counting begins when the scan has ended…</Notice>;
  return <Notice>Counting… {counted > 0 && formatCount(counted)}</Notice>;
}
