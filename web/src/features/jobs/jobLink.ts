/** The id in `/jobs/<id>`, decoded exactly once. A `%` that starts no escape stands for itself. */
export function jobIdInPath(pathname: string, basePath: string): string {
  const encoded = pathname.slice(`${basePath}/jobs/`.length);
  try {
    return decodeURIComponent(encoded);
  } catch {
    return encoded;
  }
}
