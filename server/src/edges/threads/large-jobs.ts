// The thread in which large jobs are masked and searched.
import '../../features/scans/filter.ts';
import '../../services/redaction/large-jobs.ts';
import { parentPort } from 'node:worker_threads';
import { serveOffloaded } from '../../lib/offload.ts';

if (parentPort) serveOffloaded(parentPort);
