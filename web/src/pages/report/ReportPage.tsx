import './report.css';
import type { ReportQuery, ReportQueues } from '@queue-inspector/shared/contracts';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { request } from '../../api/client.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { useChoice } from './choice.ts';
import { downloadReport } from './download.ts';
import { QueueChoice } from './QueueChoice.tsx';
import { RangeChoice } from './RangeChoice.tsx';

export default function ReportPage() {
  const [choice] = useChoice();
  const recorded = useQuery({
    queryKey: ['report-queues'],
    queryFn: () => request<ReportQueues>('report/queues'),
  });
  const download = useMutation({
    mutationFn: (format: ReportQuery['format']) => downloadReport(choice, format),
  });
  const disabled = choice.queues.length === 0 || download.isPending;

  return (
    <Page
      title="Incident report"
      summary="Choose a range and queues, and get one file for the post-mortem: charts, failure causes, and a timeline of verdicts and actions."
      actions={
        <>
          <button className="button primary" disabled={disabled} onClick={() => download.mutate('html')}>
            <Download /> Download HTML
          </button>
          <button className="button" disabled={disabled} onClick={() => download.mutate('md')}>
            <Download /> Download Markdown
          </button>
        </>
      }
    >
      {download.error && <Notice tone="danger">{download.error.message}</Notice>}
      <RangeChoice />
      <Loaded query={recorded} what="the queues">
        {({ queues }) => <QueueChoice recorded={queues} />}
      </Loaded>
    </Page>
  );
}
