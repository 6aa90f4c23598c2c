id: orchestrator
why: A cheaper model fails at this job silently.
signals:
  - phrases: orchestrator*, coordinator*, delegat* ... agents
