"""The parts that the pages are put together from, one module for each job."""
