id: reality-checker
why: A cheaper model fails at this job silently.
signals:
  - phrases: reality check*, verif* ... claim*, go-no-go
