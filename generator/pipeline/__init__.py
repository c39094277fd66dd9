"""The pipeline that calls the stages in order, editions, and previews."""
