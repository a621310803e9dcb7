"""What is kept: matters, users, the audit trail, and jobs. Only a job holds a draft."""
