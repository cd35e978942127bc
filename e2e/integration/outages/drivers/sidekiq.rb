# A Sidekiq application, with ActiveJob if asked, whose jobs ask the test how each run ends.
# child.ts describes the lines it exchanges.
require "json"
require "sidekiq"

SETTINGS = JSON.parse(ENV.fetch("APPLICATION"))
OPTIONS = SETTINGS["options"]

class GatewayError < StandardError; end

module Test
  LOCK = Mutex.new
  OUTCOMES = {}
  @last_run = 0

  def self.say(line) = LOCK.synchronize { $stdout.puts(JSON.generate(line)) }

  # Yields if the job is to be postponed.
  def self.run(id, queue)
    outcome = Thread::Queue.new
    run = LOCK.synchronize { @last_run += 1 }
    OUTCOMES[run] = outcome
    say(run: run, id: id, queue: queue)
    case outcome.pop
    when "failed" then raise GatewayError, SETTINGS["error"]
    # Counted as a failure and stored nowhere, like the `:discard` that this version lacks.
    when "discarded" then raise Sidekiq::JobRetry::Skip
    when "postponed" then yield
    end
  end

  def self.listen
    $stdin.each_line do |line|
      told = JSON.parse(line)
      told["add"]&.each { |id| ChargeJob.add(id, told["queue"]) }
      OUTCOMES.delete(told["run"])&.push(told["outcome"])
    end
    exit!
  end
end

if SETTINGS["activeJob"]
  require "active_job"
  ActiveJob::Base.queue_adapter = :sidekiq
  ActiveJob::Base.logger = Logger.new(nil)

  class ChargeJob < ActiveJob::Base
    retry_on GatewayError, **OPTIONS["retry_on"].transform_keys(&:to_sym) if OPTIONS["retry_on"]

    def self.add(id, queue) = set(queue: queue).perform_later(id)

    def perform(id) = Test.run(id, queue_name) { retry_job(wait: 1) }
  end
else
  class ChargeJob
    include Sidekiq::Worker
    sidekiq_options OPTIONS.slice("retry", "dead")
    sidekiq_retry_in { OPTIONS["retry_in"] }

    def self.add(id, queue, delay = OPTIONS["perform_in"] || 0) = set(queue: queue).perform_in(delay, id, queue)

    def perform(id, queue) = Test.run(id, queue) { self.class.add(id, queue, 1) }
  end
end

$stdout.sync = true
# Debian's redis gem is newer than its Sidekiq, and would warn at every fetch.
Redis.silence_deprecations = true if Redis.respond_to?(:silence_deprecations=)
Sidekiq.logger = Sidekiq::Logger.new($stderr, level: :error)
# By default due jobs are first looked for after ten seconds, which tests would spend waiting.
Sidekiq.options[:poll_interval_average] = 0.5
Sidekiq.on(:startup) do
  Thread.new { Test.listen }.abort_on_exception = true
  Test.say(ready: true)
end
