import { decodeOnce } from '../../lib/query-string.ts';

/** The id in `/jobs/<id>`. */
export const findJobIdInPath = (pathname: string, basePath: string) =>
  decodeOnce(pathname.slice(`${basePath}/jobs/`.length));
