"""One run over pytest-xdist's workers. They call the models; the controller keeps the books."""
