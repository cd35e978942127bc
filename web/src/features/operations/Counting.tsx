import { useQuery } from '@tanstack/react-query';
import { previewProgressQuery } from '../../api/sweeps.ts';
import { formatCount } from '../../ui/format.ts';
import { Notice } from '../../ui/Notice.tsx';

export function Counting({ previewKey }: { previewKey: string }) {
  const { counted } = useQuery(previewProgressQuery(previewKey)).data;
  return <Notice>Counting… {counted > 0 && formatCount(counted)}</Notice>;
}
