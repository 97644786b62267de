"""`guerra class`: from a class's download to its report. run.py holds the stages together."""
