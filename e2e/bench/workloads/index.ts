import { application } from './application.ts';
import { bigPage } from './big-page.ts';
import { busy } from './busy.ts';
import { deepPage } from './deep-page.ts';
import { deletions } from './deletions.ts';
import { distinctErrors } from './distinct-errors.ts';
import { estimate } from './estimate.ts';
import { far } from './far.ts';
import { firstLoad } from './first-load.ts';
import { freshness } from './freshness.ts';
import { grid } from './grid.ts';
import { idle } from './idle.ts';
import { largeJobs } from './large-jobs.ts';
import { postgresSweeps } from './postgres.ts';
import { recording } from './recording.ts';
import { repairs } from './repairs.ts';
import { restart } from './restart.ts';
import { retryAll } from './retry-all.ts';
import { retryChosen } from './retry-chosen.ts';
import { retryWatched } from './retry-watched.ts';
import { scan } from './scan.ts';
import { thousands } from './thousands.ts';
import { unwatched } from './unwatched.ts';
import { viewers } from './viewers.ts';

export const workloads = [
  viewers,
  idle,
  freshness,
  retryChosen,
  retryAll,
  ...deletions,
  ...postgresSweeps,
  ...repairs,
  bigPage,
  deepPage,
  scan,
  ...distinctErrors,
  firstLoad,
  grid,
  application,
  recording,
  ...far,
  busy,
  restart,
  thousands,
  largeJobs,
  retryWatched,
  estimate,
  unwatched,
];
