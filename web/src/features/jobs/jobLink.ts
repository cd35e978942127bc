import { decodeOnce } from '../../ui/search.ts';

/** The id in `/jobs/<id>`. */
export const jobIdInPath = (pathname: string, basePath: string) =>
  decodeOnce(pathname.slice(`${basePath}/jobs/`.length));
