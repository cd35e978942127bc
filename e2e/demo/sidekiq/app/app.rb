# The demo's Sidekiq application: `sidekiq -r ./app.rb` runs its producers beside its workers.
require "sidekiq"
require_relative "exports"
require_relative "fulfilment"
require_relative "mailers"

def produce(every:)
  Thread.new do
    loop do
      yield
      sleep Fake.roughly(every)
    end
  end
end

Sidekiq.configure_server do |config|
  config.redis = {url: ENV.fetch("DEMO_REDIS_URL")}
  config.logger.level = Logger::ERROR
  config.average_scheduled_poll_interval = 1
  config.on(:startup) do
    produce(every: Fake::OUTAGE ? 0.4 : 1.5) { Fulfilment.place_order }
    produce(every: 1) { Mailers.deliver_later }
    produce(every: 5) { Exports.request }
    produce(every: 300) { LedgerExportJob.perform_async(Time.now.year) } unless Fake::OUTAGE
    puts "ready"
    $stdout.flush
  end
end
