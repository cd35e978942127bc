require "securerandom"
require "zlib"

# Made-up data and failures.
module Fake
  # Also fail in the ways that are over by the time the demo starts.
  OUTAGE = ENV["DEMO_OUTAGE"] == "true"

  module_function

  # Give or take a half.
  def roughly(value) = value * (0.5 + rand)

  def one_in?(odds) = rand(odds).zero?

  def id(kind) = "#{kind}_#{SecureRandom.hex(6)}"

  # From the pool that the demo's other applications use.
  def customer_id = "cus_#{4000 + 37 * rand(40)}"

  # The same on every attempt, so an outage strikes a job until its retries run out.
  def percentile(id) = Zlib.crc32(id) % 100

  # Raises under the name of a gem that is not loaded, with the frames of a deployed application.
  def raise_error(class_name, message, frames)
    error_class = Class.new(StandardError) { define_singleton_method(:name) { class_name } }
    raise error_class, message, frames
  end
end
