"""Back ends, each behind `Model`. Heavy libraries are imported only by the one in use."""
