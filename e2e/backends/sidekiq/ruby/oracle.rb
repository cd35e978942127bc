# Runs one command through the real library against REDIS_URL, and prints the answer as JSON.
#
#   version
#   produce failing|scheduled|waiting|endless
#   report
#   retry|add_to_queue|delete|kill|clear KEY [JID]
require "json"
require "sidekiq/api"
require_relative "app"
require_relative "producer"
require_relative "report"

SETS = {"schedule" => Sidekiq::ScheduledSet, "retry" => Sidekiq::RetrySet, "dead" => Sidekiq::DeadSet}.freeze

def store_at(key) = SETS[key]&.new || Sidekiq::Queue.new(key.delete_prefix("queue:"))

Sidekiq.logger.level = Logger::ERROR
command, subject, jid = ARGV

answer =
  case command
  when "version" then Sidekiq::VERSION
  when "produce" then Producer.public_send(subject)
  when "report" then Report.take
  when "clear" then !!store_at(subject).clear
  else !!store_at(subject).find { |job| job.jid == jid }.public_send(command)
  end
puts JSON.generate(answer)
