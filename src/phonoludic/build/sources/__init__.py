"""One reader for each upstream source."""
