"""Words by sound."""
