# What Sidekiq's own API says of Redis.
module Report
  module_function

  def take
    now = Time.now
    # Every latency is then measured from the same moment.
    Time.define_singleton_method(:now) { now }
    queues = Sidekiq::Queue.all
    {
      nowMs: millis(now.to_f),
      queues: queues.map { |queue| {name: queue.name, size: queue.size, latency: queue.latency} },
      processes: Sidekiq::ProcessSet.new.map { |process| describe_process(process) },
      work: Sidekiq::Workers.new.map { |_, _, work| describe_work(work) },
      jobs: (queues.map { |queue| "queue:#{queue.name}" } + SETS.keys).flat_map do |key|
        store_at(key).map { |job| describe_job(key, job) }
      end
    }
  end

  def millis(seconds) = seconds && (seconds * 1000).round

  def describe_process(process)
    {concurrency: process["concurrency"], quiet: process.stopping?, queues: process["queues"]}
  end

  def describe_work(work)
    {queue: work["queue"], jid: Sidekiq::JobRecord.new(work["payload"]).jid, runAt: work["run_at"]}
  end

  def describe_job(key, job)
    {
      in: key,
      jid: job.jid,
      queue: job.queue,
      displayClass: job.display_class,
      enqueuedAtMs: millis(job["enqueued_at"]),
      backtrace: job.error_backtrace
    }
  end
end
