// Invented errors in the styles of Node, Ruby and Go libraries. They are model-labelled: each wording is one
// cause, and no two are the same cause. `values.ts` fills in the parts in «guillemets».

const prisma = (call, reason) =>
  `\nInvalid \`prisma.${call}()\` invocation in\n/app/dist/jobs/billing/renew-subscription.js:«n»:«n»\n\n` +
  '  38 export async function renewSubscription(job, { prisma, logger, clock, mailer }) {\n' +
  "  39   if (!job.data.accountId) throw new Error('accountId is missing from this job');\n" +
  '  40   const period = nextPeriod(job.data.plan, clock.now(), { prorate: true, anchor: "month" });\n' +
  '  41   logger.info({ accountId: job.data.accountId, period }, "renewing the subscription");\n' +
  `→ 42   const saved = await prisma.${call}(\n${reason}`;

const ffmpeg = (reason) =>
  'Command failed: ffmpeg -y -i /srv/uploads/«user»/«word».mov -vf scale=1280:-2 /tmp/«uuid».mp4\n' +
  'ffmpeg version 6.1.1 Copyright (c) 2000-2023 the FFmpeg developers\n  built with gcc 12 (Debian 12.2.0-14)\n' +
  '  configuration: --prefix=/usr --enable-gpl --disable-stripping --enable-gnutls --enable-libaom --enable-libass --enable-libmp3lame --enable-libopus --enable-libvorbis --enable-libvpx --enable-libwebp --enable-libx264 --enable-libx265 --enable-shared\n' +
  `  libavutil      58. 29.100 / 58. 29.100\n  libavcodec     60. 31.102 / 60. 31.102\n  libavformat    60. 16.100 / 60. 16.100\n${reason}\n`;

const chrome = (reason) =>
  `renderer 4.2 started with ${'--no-sandbox --disable-gpu --hide-scrollbars --mute-audio --font-render-hinting=none '.repeat(6)}and ended: ${reason}`;

const columns = ['id', 'account_id', 'status', 'total', 'currency', 'issued_at', 'due_at', 'paid_at', 'notes']
  .flatMap((name) => [name, `previous_${name}`, `${name}_source`])
  .map((name) => `"invoices"."${name}"`)
  .join(', ');

const node = [
  prisma('subscription.create', 'Unique constraint failed on the fields: (`accountId`)'),
  prisma('subscription.create', 'Unique constraint failed on the fields: (`externalId`)'),
  prisma(
    'subscription.create',
    'Timed out fetching a new connection from the connection pool. (Current connection pool timeout: «n», connection limit: «n»)',
  ),
  prisma('subscription.create', 'An operation failed because it depends on records that were not found.'),
  ffmpeg(
    '[mov,mp4 @ 0x«hex»] moov atom not found\n/srv/uploads/«user»/«word».mov: Invalid data found when processing input',
  ),
  ffmpeg('/srv/uploads/«user»/«word».mov: No such file or directory'),
  ffmpeg(
    'frame=  «n» fps= «n» q=28.0 size=  «n»kB\nav_interleaved_write_frame(): No space left on device\nConversion failed!',
  ),
  ffmpeg('[libx264 @ 0x«hex»] width not divisible by 2 («n»x«n»)\nConversion failed!'),
  chrome('navigation timeout of «n» ms exceeded'),
  chrome('the target closed before the page was printed'),
  'https://«host»/users/«user»/inbox returned code 502',
  'https://«host»/users/«user»/inbox returned code 401',
  'https://«host»/users/«user»/outbox returned code 502',
  'Input file is missing: /mnt/photos/«name»/IMG_«n».jpg',
  'Input file contains unsupported image format: /mnt/photos/«user»/«word»/«word».«ext»',
  'VipsJpeg: Premature end of input file',
  'connect ECONNREFUSED 10.0.4.11:5432',
  'connect ECONNREFUSED 10.0.4.11:6379',
  'connect ETIMEDOUT «ip»:443',
  'getaddrinfo ENOTFOUND «host»',
  'getaddrinfo EAI_AGAIN «host»',
  'read ECONNRESET',
  'network timeout at: https://api.payments.example.com/v1/charges/ch_«id»',
  'network timeout at: https://api.shipping.example.net/v1/charges/ch_«id»',
  'Request failed with status code 429',
  'Request failed with status code 503',
  'Response code 404 (Not Found) for GET https://cdn.example.com/avatars/«user».png',
  'Customer «name» has no payment method',
  'Customer «name» has been suspended',
  '«name» is not a member of workspace «company»',
  'Could not send the digest to «first» <«email»>: mailbox full',
  'Could not send the digest to «first» <«email»>: domain not found',
  'No plan is set up for «company»',
  'Tenant «user» exceeded its quota of «n» exports',
  'select * from "orders" where "id" in («numbers») and "note" = \'«sentence»\' - canceling statement due to statement timeout',
  'select * from "refunds" where "id" in («numbers») and "note" = \'«sentence»\' - canceling statement due to statement timeout',
  'insert into `contacts` (`email`, `name`, `score`) values «rows» - Deadlock found when trying to get lock; try restarting transaction',
  "insert into `contacts` (`email`, `name`, `score`) values «rows» - Data too long for column 'name' at row «n»",
  'Failed query: update "sessions" set "seen_at" = $1 where "sessions"."user" = $2\nparams: «time»,«user»',
  'Failed query: delete from "sessions" where "sessions"."user" in («placeholders»)\nparams: «names»',
  `Failed query: select ${columns} from "invoices" where "invoices"."due_at" < $1\nparams: «time»`,
  `Failed query: select ${columns} from "invoices" where "invoices"."account_id" = $1\nparams: «uuid»`,
  'QueryFailedError: relation "audit_events" does not exist',
  'QueryFailedError: relation "line_items" does not exist',
  'E11000 duplicate key error collection: shop.users index: handle_1 dup key: { handle: "«user»" }',
  'E11000 duplicate key error collection: shop.carts index: handle_1 dup key: { handle: "«user»" }',
  'Cast to ObjectId failed for value "«word»" (type string) at path "_id" for model "Order"',
  'NoSuchKey: The specified key does not exist. (key: exports/«company-slug»/«word».csv)',
  'AccessDenied: User: arn:aws:sts::123456789012:assumed-role/worker/i-«hex» is not authorized to perform: s3:PutObject',
  'AccessDenied: User: arn:aws:sts::123456789012:assumed-role/worker/i-«hex» is not authorized to perform: sqs:SendMessage',
  'ThrottlingException: Rate exceeded',
  '14 UNAVAILABLE: No connection established',
  '4 DEADLINE_EXCEEDED: Deadline exceeded after «n».«n»s',
  'Could not decode the attachment «base64»',
  'Bad signature for message «base64» from partner «n»',
  'Unexpected end of frame <Buffer «bytes»>',
  "Cannot read properties of undefined (reading 'locale')",
  "Cannot read properties of undefined (reading 'currency')",
  'Your card was declined. (request req_«id»)',
  'Your card has insufficient funds. (request req_«id»)',
  'An API error occurred: channel_not_found',
  'An API error occurred: not_in_channel',
  'Unexpected response: <!DOCTYPE html><html><head><title>502 Bad Gateway</title></head><body>Ray «hex» «sentence»</body></html>',
  'Unexpected response: <!DOCTYPE html><html><head><title>Attention Required</title></head><body>Ray «hex» «sentence»</body></html>',
  'Could not post to #«company-slug» in «company»: channel_not_found',
  'job stalled more than allowable limit',
  'Search index rejected the post titled «title»',
];

const ruby = [
  "ActiveRecord::RecordNotFound: Couldn't find User with 'id'=«n»",
  "ActiveRecord::RecordNotFound: Couldn't find Order with 'id'=«n»",
  "ActiveRecord::RecordNotFound: Couldn't find Invoice with 'id'=«n»",
  "ActiveRecord::RecordInvalid: Validation failed: Email can't be blank",
  "ActiveRecord::RecordInvalid: Validation failed: Phone can't be blank",
  'ActiveRecord::RecordInvalid: Validation failed: Email has already been taken',
  'ActiveRecord::RecordNotUnique: PG::UniqueViolation: ERROR:  duplicate key value violates unique constraint "index_tags_on_name"\nDETAIL:  Key (name)=(«title») already exists.\n',
  'ActiveRecord::NotNullViolation: PG::NotNullViolation: ERROR:  null value in column "price" of relation "items" violates not-null constraint\nDETAIL:  Failing row contains («n», «title», null, «time»).\n',
  'ActiveRecord::StatementInvalid: PG::UndefinedColumn: ERROR:  column users.nick does not exist\nLINE 1: ...ROM "users" WHERE "users"."nick" = \'«user»\' LIM...\n                             ^\n',
  "ActiveRecord::LockWaitTimeout: Mysql2::Error: Lock wait timeout exceeded: UPDATE `wallets` SET `balance` = «n», `memo` = '«sentence»' WHERE `wallets`.`id` = «n»",
  "ActiveRecord::LockWaitTimeout: Mysql2::Error: Lock wait timeout exceeded: UPDATE `coupons` SET `uses` = «n» WHERE `coupons`.`code` = '«word»'",
  'ActiveRecord::Deadlocked: PG::TRDeadlockDetected: ERROR:  deadlock detected\nDETAIL:  Process «n» waits for ShareLock on transaction «n»; blocked by process «n».\nProcess «n» waits for ShareLock on transaction «n»; blocked by process «n».\nHINT:  See server log for query details.\nCONTEXT:  while updating tuple («n»,«n») in relation "stocks"\n',
  'PG::ConnectionBad: connection to server at "10.2.0.8", port 5432 failed: Connection refused',
  'PG::ConnectionBad: connection to server at "10.2.0.8", port 6432 failed: Connection refused',
  'Net::OpenTimeout: Failed to open TCP connection to sms.example.com:443 (execution expired)',
  'Net::OpenTimeout: Failed to open TCP connection to tax.example.org:443 (execution expired)',
  'SocketError: Failed to open TCP connection to «host»:443 (getaddrinfo: Name or service not known)',
  'OpenSSL::SSL::SSLError: SSL_connect returned=1 errno=0 peeraddr=«ip»:443 state=error: certificate verify failed (certificate has expired)',
  'OpenSSL::SSL::SSLError: SSL_connect returned=1 errno=0 peeraddr=«ip»:443 state=error: certificate verify failed (hostname mismatch)',
  'Faraday::ResourceNotFound: the server responded with status 404 for GET https://git.example.com/repos/«user»/«word»/commits',
  'Net::SMTPFatalError: 550 5.1.1 <«email»>: Recipient address rejected: User unknown',
  'Net::SMTPServerBusy: 450 4.2.1 <«email»>: Recipient address rejected: Try again later',
  'NoMethodError: undefined method `total\' for #<Order id: «n», note: "«sentence»", buyer: "«name»">',
  "NoMethodError: undefined method `downcase' for nil:NilClass",
  'Errno::ENOENT: No such file or directory @ rb_sysopen - /data/imports/«company-slug»/«word».csv',
  'Errno::EACCES: Permission denied @ rb_sysopen - /data/imports/«company-slug»/«word».csv',
  "MiniMagick::Error: `convert /tmp/«word»«n».png -resize 200x200 /tmp/«hex».png` failed with status: 1 and error:\nconvert: improper image header `/tmp/«word»«n».png' @ error/png.c/ReadPNGImage/4107.\n",
  'Aws::S3::Errors::NoSuchBucket: The bucket «company-slug» does not exist',
  'Aws::SES::Errors::MessageRejected: Email address is not verified. The following identities failed the check in region EU-WEST-1: «email»',
  "Stripe::InvalidRequestError: No such customer: 'cus_«id»'",
  "Stripe::InvalidRequestError: No such price: 'price_«id»'",
  "JSON::ParserError: unexpected token at '«sentence»'",
  'Encoding::UndefinedConversionError: "«escapes»" from ASCII-8BIT to UTF-8',
  'RuntimeError: Shop «company-slug».shops.example.com has uninstalled the app',
  'RuntimeError: Cannot geocode «city», «country»',
  'ArgumentError: wrong number of arguments (given «n», expected «n»)',
];

const go = [
  'Post "https://«host»/hooks/«uuid»": context deadline exceeded (Client.Timeout exceeded while awaiting headers)',
  'Post "https://«host»/hooks/«uuid»": dial tcp «ip»:443: connect: connection refused',
  'Post "https://«host»/hooks/«uuid»": x509: certificate signed by unknown authority',
  'read tcp «ip»:«port»->10.8.0.3:5432: read: connection reset by peer',
  'read tcp «ip»:«port»->10.8.0.4:9200: read: connection reset by peer',
  'sync account «user»: fetch statements: unexpected status 500',
  'sync account «user»: fetch statements: unexpected status 403',
  'sync account «user»: store statements: sql: no rows in result set',
  'ERROR: deadlock detected (SQLSTATE 40P01)',
  'ERROR: insert or update on table "payouts" violates foreign key constraint "payouts_seller_fkey" (SQLSTATE 23503)',
  'ERROR: insert or update on table "reviews" violates foreign key constraint "reviews_seller_fkey" (SQLSTATE 23503)',
  "Error 1062 (23000): Duplicate entry '«user»' for key 'members.handle'",
  'exec "DELETE FROM leases WHERE owner = \'«user»\' AND until < «n»": driver: bad connection',
  'exec "DELETE FROM locks WHERE owner = \'«user»\' AND until < «n»": driver: bad connection',
  'operation error S3: PutObject, https response error StatusCode: 503, RequestID: «id», HostID: «base64», api error SlowDown: Please reduce your request rate.',
  'operation error S3: GetObject, https response error StatusCode: 404, RequestID: «id», HostID: «base64», NoSuchKey: ',
  'rpc error: code = NotFound desc = project «company-slug» was not found',
  'rpc error: code = PermissionDenied desc = project «company-slug» was not found',
  'googleapi: Error 403: The user «email» does not have access to calendar «title», forbidden',
  'open /var/lib/reports/«company-slug»/«word».pdf: too many open files',
  'render invoice for «name» («company»): template: invoice:«n»:«n»: unexpected EOF',
  'json: cannot unmarshal number into Go struct field Event.amount of type string',
  'json: cannot unmarshal number into Go struct field Event.source of type string',
  'proto: cannot parse invalid wire-format data: «base64»',
  'kafka server: Message was too large, topic «company-slug».events partition «n»',
  'panic [/app/tasks/resize.go:«n»]: runtime error: index out of range [«n»] with length «n»',
  'signal: killed',
  'exit status 1',
  'exit status 137',
  'unknown time zone «country»/«city»',
];

export const wordings = [...node, ...ruby, ...go];
