require_relative "active_job"
require_relative "fake"

class OrderExportJob
  def perform(_account, _options) = sleep(Fake.roughly(Fake::OUTAGE ? 1 : 20))
end

# Slow enough that the Workers page always has a job to show.
class LedgerExportJob
  include Sidekiq::Worker
  sidekiq_options queue: "exports", tags: %w[finance slow]

  def perform(_year) = sleep(600)
end

module Exports
  def self.request
    options = {"format" => %w[csv xlsx].sample, "days" => [7, 30, 90].sample, "_aj_symbol_keys" => %w[format days]}
    wait = Fake.roughly(6 * 3600) if Fake.one_in?(2)
    ActiveJob.enqueue(OrderExportJob, [ActiveJob.global_id("Account", rand(100..999)), options], queue: "exports", wait: wait)
  end
end
