id: payment
why: A cheaper model fails at this job silently.
signals:
  - phrases: payment*, billing, refund*, stripe
