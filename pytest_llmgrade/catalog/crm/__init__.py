"""`benchmark: crm`: a generated sales and service org, and questions on it. See docs/crm.md."""
