require_relative "active_job"
require_relative "fake"

module ActionMailer
  class MailDeliveryJob
    FRAMES = [
      "/usr/local/lib/ruby/3.1.0/net/smtp.rb:1036:in `check_response'",
      "/usr/local/bundle/gems/mail-2.8.1/lib/mail/network/delivery_methods/smtp.rb:100:in `deliver!'"
    ]

    def perform(mailer, _action, _delivery, _options)
      sleep Fake.roughly(1)
      return unless mailer == "NewsletterMailer"

      message = "451 4.7.1 smtp-#{rand(1..4)}.example.com: sending rate exceeded, try again in #{rand(30..900)} seconds"
      Fake.raise_error("Net::SMTPServerBusy", message, FRAMES)
    end
  end
end

module Mailers
  MESSAGES = [%w[OrderMailer confirmation], %w[OrderMailer shipped], %w[NewsletterMailer weekly_digest]]

  def self.deliver_later
    options = {"args" => [ActiveJob.global_id("User", rand(10_000..99_999))], "_aj_ruby2_keywords" => ["args"]}
    ActiveJob.enqueue(ActionMailer::MailDeliveryJob, [*MESSAGES.sample, "deliver_now", options], queue: "mailers")
  end
end
