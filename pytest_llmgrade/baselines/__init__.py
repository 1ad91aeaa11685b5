"""The run that another is compared with: any record, or a compact file that is kept in git."""
