"""`perturb`: seeded copies of each input, which must have the same answer."""
