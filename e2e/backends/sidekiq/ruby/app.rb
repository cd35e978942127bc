# The jobs of a small app, loaded by its workers and by oracle.rb.
require "sidekiq"

class GatewayError < StandardError; end

# Notes the arguments of each run as Ruby sees them, and fails while the key `outage` exists.
class ChargeJob
  include Sidekiq::Worker
  # Late enough that no retry falls due during a test.
  sidekiq_retry_in { 3600 }

  def perform(*args)
    Sidekiq.redis { |redis| redis.rpush("runs:#{jid}", args.inspect) }
    return unless Sidekiq.redis { |redis| redis.get("outage") }

    frames = Array.new(8) { |depth| "app/services/reçu_#{depth}.rb:#{depth + 1}:in `call'" }
    raise GatewayError, %(refused {"queue":"other","retry_count":9} 💳), frames
  end
end

# Holds a worker's thread until the worker is stopped.
class EndlessJob
  include Sidekiq::Worker

  def perform(*) = sleep
end

# Stands in for Rails, which is not loaded.
module ActiveJob
  module QueueAdapters
    module SidekiqAdapter
      class JobWrapper < ChargeJob; end
    end
  end
end
