# Copy this file, and start with: queue-inspector --config config.yaml
#
# Every key is optional; remove the # before one to use it. A flag or a variable beats this file.
# Paths count from this file's folder. ${NAME} stands for that environment variable, and $${ for a literal ${.

# One URL, or connections by name. A name is part of its queues' links.
redis:
  default: redis://localhost:6379
  #private:
  #  url: rediss://cache.internal:6380 # rediss is TLS
  #  db: 2
  #  family: 4 # or 6, to use one IP version only
  #  username: inspector
  #  password: ${REDIS_PASSWORD} # here, unlike in a URL, it needs no escaping
  #  ca: tls/ca.pem
  #  cert: tls/client.pem
  #  key: tls/client-key.pem
  #  servername: cache.example.com # if the certificate has another name than the URL
  #  tls: true # as rediss does
  #  rejectUnauthorized: true # false takes any certificate
  #parts:
  #  host: cache.internal # in place of a url
  #  port: 6379
  #socket:
  #  path: /run/redis/redis.sock
  #cluster:
  #  url: redis://10.0.0.1:7000 # any node
  #  nodes: [10.0.0.2:7000, 10.0.0.3:7000] # for when that one is down
  #failover:
  #  url: redis://mymaster # the host is the master's name
  #  sentinels: [10.0.1.1:26379, 10.0.1.2:26379]
  #  sentinelUsername: inspector
  #  sentinelPassword: ${SENTINEL_PASSWORD}

host: 127.0.0.1
port: 4747
readOnly: false # true refuses every write to Redis, whatever the role

# The ledger, accounts and history. By default, your user data folder.
#dataDir: data
#database: postgres://inspector@db.internal:5432/queues # in its place, for several consoles

# Behind a proxy.
#publicUrl: https://example.com/ops/q/
#basePath: /ops/q/ # by default, the public URL's path
#allowedHosts: [queue-inspector] # other names that the console answers to
#trustedProxies: [127.0.0.1, 10.0.0.0/8] # whose X-Forwarded-For and user headers count

# Local accounts and tokens need no settings. A role is viewer, support, operator or admin.
#signIn:
#  sessionHours: 168
#  link: true # takes short-lived links that sign in as an admin
#  oidc:
#    issuer: https://id.example.com
#    clientId: queue-inspector
#    clientSecret: ${OIDC_CLIENT_SECRET}
#    label: single sign-on # on the button
#    scopes: [email, profile]
#    userClaim: email
#    groupsClaim: groups # or a path, such as realm_access.roles
#    users: # by verified address
#      ada@example.com: admin
#    domains: # for anyone with no role by address or group
#      example.com: viewer
#    groups:
#      platform: admin
#      billing:
#        role: operator
#        queues: [billing-*] # only these
#  proxy: # such as oauth2-proxy; needs trustedProxies
#    userHeader: X-Forwarded-Email
#    groupsHeader: X-Forwarded-Groups
#    users:
#      ada@example.com: admin
#    groups:
#      on-call: operator
#    everyone: viewer

requireReason: false # true refuses an action that comes without a reason

# A command past a policy waits for a second person.
#approvals:
#  - actions: [remove, clean, drain, obliterate]
#    queues: [billing-*] # by default, all
#    over: 100 # jobs; by default 0
#    withinHours: 1 # one person's commands add up over this long
#    expiresHours: 4

# What to mask in jobs.
redactUsualKeys: true # password, token, authorization and the like
#redactKeys: [iban] # at any depth
#redactPaths: [cards.*.number]

# Where to look. By default: every backend, any BullMQ prefix and any Sidekiq namespace.
#backends: [bullmq, asynq, sidekiq]
#bullPrefix: bull
#asynqPrefix: asynq
#sidekiqPrefix: myapp

# What Redis cannot tell us, by queue name or pattern.
#queues:
#  webhook-delivery:
#    concurrency: 20 # of all its workers together
#    libraryMajor: 6 # only if every producer and worker runs that BullMQ version
#  crm-sync:
#    library: bull # or bullmq, for a queue that has keys of both
#  nightly-*:
#    normalBacklog: 50000
#    maxWaitSeconds: 7200
#    maxFailureShare: 0.3

redisPercent: 25 # the most of a busy Redis's time that the console takes
unwatchedSeconds: 8 # between samples while nobody watches; raise it where Redis bills by command

historyDays: 30
runsMegabytes: 512 # for job types and trails
undoHours: 24 # how long copies of removed jobs are kept; 0 keeps none
undoMegabytes: 1024 # for all copies together

# Every route that fits a queue is told when it is in trouble.
#alerts:
#  routes:
#    - queues: [billing-*] # by default, all
#      pagerduty:
#        routingKey: ${PAGERDUTY_KEY}
#        url: https://events.eu.pagerduty.com/v2/enqueue # only outside the US region
#    - slack: ${SLACK_WEBHOOK_URL}
#    - webhook: https://hooks.example.com/queues # plain JSON
#  groupSeconds: 10 # how long to wait for more queues to put in one message
#  resolveAfterSeconds: 60 # how long a recovery must hold
#webhookUrl: ${SLACK_WEBHOOK_URL} # short for a Slack route for every queue

# A banner on every page. Its tone is danger, warning or info; by default, danger for a name such as this one.
#environment: Production
#environmentTone: danger

# Links from a job's drawer. {from} and {to} are times around its latest run.
#links:
#  Sentry: https://sentry.example.com/issues/?query=job_id:{id}
#  Logs: https://logs.example.com/search?q={queue}+{id}&from={from}&to={to}
