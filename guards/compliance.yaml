id: compliance
why: A cheaper model fails at this job silently.
signals:
  - phrases: compliance, legal, gdpr, security audit*
