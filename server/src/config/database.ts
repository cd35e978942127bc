import { Text } from './scalars.ts';

/** With an unescaped `/`, `?` or `#` in it, part of a password would pass for the host, and be shown. */
const hasPlainHost = (url: string) => URL.canParse(url) && !/^\w+:\/\/[^/?]*(\/[^?]*|\?[^=]*)@|#/.test(url);

export const Database = Text.transform((text) => text.replace(/^(["'])(.*)\1$/, '$2'))
  .refine((url) => /^postgres(ql)?:\/\//i.test(url), {
    error: 'must be a URL such as postgres://user:password@host:5432/database',
    abort: true,
  })
  .refine(
    hasPlainHost,
    'is not a valid URL. Check its port, and write / ? and # in a password as %2F, %3F and %23',
  )
  .transform((url) => {
    const { host, pathname } = new URL(url);
    /** The address holds no secret, so it can be shown. */
    return { url, address: `postgres://${host}${pathname}` };
  });
