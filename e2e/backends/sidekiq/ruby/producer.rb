# Pushes jobs through Sidekiq's client. Each method answers their jids by a name for the case.
module Producer
  NUMBERS = [9007199254740993, 2**64 + 1, 1.0, -0.0, 1e20, [], {}, nil, {"10" => "a", "2" => "b"}].freeze
  TEXT = ["Zoë 日本語 🎉", "a/b \"q\" \\ \u0000 <script>"].freeze
  LOOKALIKE = [{"queue" => "other", "retry_count" => 7, "enqueued_at" => 1.0, "jid" => "none"}].freeze

  module_function

  def push(queue, args, options = {})
    Sidekiq::Client.push({"class" => ChargeJob, "queue" => queue, "args" => args}.merge(options))
  end

  def push_wrapped(name, arguments, options = {})
    envelope = {"job_class" => name, "arguments" => arguments, "enqueued_at" => "2024-05-06T07:08:09Z"}
    wrapper = {"class" => ActiveJob::QueueAdapters::SidekiqAdapter::JobWrapper, "wrapped" => name}
    push("mailers", [envelope], wrapper.merge(options))
  end

  def failing
    text = push("critical", TEXT, "backtrace" => 2)
    {
      retryingNumbers: push("default", NUMBERS, "backtrace" => true),
      retryingText: text,
      retryingLookalike: push("critical", LOOKALIKE + [text]),
      retryingWrapped: push_wrapped("SyncJob", [{"_aj_globalid" => "gid://shop/Customer/42"}]),
      retryingMoved: push("default", [7], "retry_queue" => "low:eu"),
      lastAttempt: push("critical", [1], "retry" => 1),
      deadNumbers: push("default", NUMBERS, "retry" => 0, "backtrace" => true)
    }
  end

  def scheduled
    due = Time.now.to_f + 7200
    tied = Array.new(3) { |index| push("critical", [index], "at" => due) }
    {
      scheduledNumbers: push("default", NUMBERS, "at" => due + 1),
      scheduledTied: tied[1],
      scheduledUnregistered: push("nightly", [], "at" => due + 2),
      scheduledWrapped: push_wrapped("SyncJob", [1], "at" => due + 3)
    }
  end

  def waiting
    {
      waitingNumbers: push("default", NUMBERS),
      waitingText: push("default", TEXT, "retry" => false),
      waitingSecret: push("critical", [42, "opaque"], "encrypt" => true),
      waitingMail: push_wrapped("ActionMailer::MailDeliveryJob", ["ReceiptMailer", "paid", "deliver_now", {"args" => []}])
    }
  end

  def endless
    {first: push("reports", NUMBERS, "class" => EndlessJob), second: push("reports", [], "class" => EndlessJob)}
  end
end
