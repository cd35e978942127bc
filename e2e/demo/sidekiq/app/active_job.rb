require "securerandom"
require "time"

# Writes and runs jobs in the shape that Rails gives them, without needing Rails.
module ActiveJob
  module QueueAdapters
    class SidekiqAdapter
      class JobWrapper
        include Sidekiq::Worker

        def perform(job) = Object.const_get(job["job_class"]).new.perform(*job["arguments"])
      end
    end
  end

  def self.global_id(model, id) = {"_aj_globalid" => "gid://shop/#{model}/#{id}"}

  def self.enqueue(job_class, arguments, queue:, wait: nil)
    job = {
      "job_class" => job_class.name,
      "job_id" => SecureRandom.uuid,
      "provider_job_id" => nil,
      "queue_name" => queue,
      "priority" => nil,
      "arguments" => arguments,
      "executions" => 0,
      "exception_executions" => {},
      "locale" => "en",
      "timezone" => "UTC",
      "enqueued_at" => Time.now.utc.iso8601
    }
    item = {"class" => QueueAdapters::SidekiqAdapter::JobWrapper, "wrapped" => job_class.name, "queue" => queue, "args" => [job]}
    item["at"] = Time.now.to_f + wait if wait
    Sidekiq::Client.push(item)
  end
end
