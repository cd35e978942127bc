import { application } from './application.ts';
import { bigPage } from './big-page.ts';
import { deepPage } from './deep-page.ts';
import { deletions } from './deletions.ts';
import { distinctErrors } from './distinct-errors.ts';
import { firstLoad } from './first-load.ts';
import { freshness } from './freshness.ts';
import { grid } from './grid.ts';
import { idle } from './idle.ts';
import { postgresSweeps } from './postgres.ts';
import { recording } from './recording.ts';
import { repairs } from './repairs.ts';
import { retryAll } from './retry-all.ts';
import { retryChosen } from './retry-chosen.ts';
import { scan } from './scan.ts';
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
];
