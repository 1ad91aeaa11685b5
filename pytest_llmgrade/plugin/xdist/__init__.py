"""One run over pytest-xdist's workers. They call the models; the controller has the record."""
